#include "emulator/phone/phone_layout.h"

#include "emulator/lcd/lcd_panel.h"

#include <QLineF>

namespace brick::emulator {
namespace {

// In millimetres: what each view must show.
constexpr QRectF kWholePhone = shapes::kBody.adjusted(-1, -1, 1, 1);
constexpr QRectF kScreenAndKeys{-22, 26, 44, 48.6};
constexpr QRectF kScreenAlone = shapes::kGlass.adjusted(-0.6, -0.6, 0.6, 0.6);
/// The body is shrunk until the dots span this much of the screen's window, or they would look lost in it.
constexpr qreal kNarrowestDots = 28;
/// How far outside its cap a finger still presses a key.
constexpr qreal kTouchMargin = 1.3;

// In logical pixels.
constexpr int kComfortableDot = 8;
constexpr int kHintStrip = 34;
constexpr int kHintColumn = 210;

/// Pixels to the millimetre.
qreal scaleToFit(const QRectF& part, const QRect& room) {
    return std::min(room.width() / part.width(), room.height() / part.height());
}

PixelSize pitchAtScale(qreal scale, const LcdOptions& lcd) {
    return DotGrid::pitchWithin(toPixelSize((shapes::kLargestDots * scale).toSize()), lcd);
}

qreal leastScaleFor(PixelSize pitch) {
    const QSize dots = toQSize(DotGrid::extentOf(pitch));
    return std::max(dots.width() / shapes::kLargestDots.width(),
                    dots.height() / shapes::kLargestDots.height());
}

QTransform centred(QPointF millimetres, qreal scale, const QRect& room) {
    const QPoint offset = (QRectF(room).center() - millimetres * scale).toPoint();
    return {scale, 0, 0, scale, qreal(offset.x()), qreal(offset.y())};
}

} // namespace

PhoneLayout::PhoneLayout(QSize widget, qreal pixelRatio, const Presentation& presentation,
                         const LcdOptions& lcd)
    : size(widget), ratio(pixelRatio), hasBody(presentation.view != View::Screen) {
    QRect room({}, size);
    const int column = qRound(kHintColumn * ratio);
    const bool hintsFitBeside = presentation.view == View::Phone &&
                                size.width() >= kWholePhone.width() * scaleToFit(kWholePhone, room) + column;
    if (presentation.showsHints && hintsFitBeside) {
        // The phone moves off centre only as far as the hints need.
        const int spare = size.width() - int(kWholePhone.width() * scaleToFit(kWholePhone, room));
        room.setWidth(size.width() - std::clamp(3 * column - spare, 0, column));
    } else if (presentation.showsHints) {
        room.setHeight(size.height() - qRound(kHintStrip * ratio));
        hints = QRect(0, room.height(), size.width(), size.height() - room.height());
    }

    if (hasBody)
        placeBody(room, presentation, lcd);
    else
        placeScreen(room, presentation.showsPad, lcd);

    if (presentation.showsHints && hintsFitBeside) {
        const int left = toPixels.mapRect(shapes::kBody).toRect().right();
        hints = QRect(left, 0, std::min(size.width() - left, column * 5 / 4), size.height());
    }
}

void PhoneLayout::placeBody(QRect room, const Presentation& presentation, const LcdOptions& lcd) {
    const View view = presentation.view;
    qreal scale = scaleToFit(view == View::Phone ? kWholePhone : kScreenAndKeys, room);
    if (view == View::Closeup && presentation.cropsKeys) {
        const qreal comfortable = leastScaleFor(DotGrid::pitchOf(qCeil(kComfortableDot * ratio), lcd));
        scale = std::max(scale, std::min(comfortable, scaleToFit(kScreenAlone, room)));
    }
    pitch = pitchAtScale(scale, lcd);
    const qreal roomy = std::min(scale * 0.97, DotGrid::extentOf(pitch).width / kNarrowestDots);
    scale = std::max(view == View::Phone ? roomy : 0, leastScaleFor(pitch));

    QPointF middle = shapes::kBody.center();
    if (view == View::Closeup) {
        const qreal halfHeight = room.height() / scale / 2;
        middle.setY(std::clamp(kScreenAlone.top() - 1.5 + halfHeight, kScreenAlone.center().y(),
                               kScreenAndKeys.center().y() - 1));
    }
    toPixels = centred(middle, scale, room);
    glass = toPixels.mapRect(shapes::kGlass).toAlignedRect();
    keys = shapes::keypad();
}

void PhoneLayout::placeScreen(QRect room, bool showsPad, const LcdOptions& lcd) {
    glass = room;
    if (showsPad) {
        QRect pad = room;
        if (room.width() > room.height() * 1.2) {
            glass.setWidth(room.width() * 68 / 100);
            pad.setLeft(glass.width());
        } else {
            glass.setHeight(room.height() * 55 / 100);
            pad.setTop(glass.height());
        }
        toPixels = centred({}, scaleToFit(shapes::kTouchPad, pad), pad);
        keys = shapes::touchPad();
    }
    pitch = DotGrid::pitchWithin(toPixelSize(glass.size()), lcd);
}

QSize PhoneLayout::bestSize(const Presentation& presentation, QSize screen) {
    const int strip = presentation.showsHints ? kHintStrip : 0;
    switch (presentation.view) {
    case View::Phone:
        return screen.height() >= 905 ? QSize(780, std::min(screen.height(), 950))
                                      : QSize(600, std::min(screen.height(), 720));
    case View::Closeup:
        return QSize(1100, 1000).boundedTo(screen).expandedTo({770, 590 + strip});
    default:
        return QSize(presentation.showsPad ? 1060 : 720, 520 + strip);
    }
}

std::optional<Key> PhoneLayout::keyAt(QPointF pixel) const {
    const QPointF point = toPixels.inverted().map(pixel);
    const QRectF finger(point - QPointF(kTouchMargin, kTouchMargin), 2 * QSizeF(kTouchMargin, kTouchMargin));
    std::optional<Key> nearest;
    qreal least = qInf();
    for (const KeyCap& cap : keys) {
        if (!cap.outline.intersects(finger))
            continue;
        for (const KeyCap::Contact& contact : cap.contacts) {
            // A cap that is under the finger beats one that is only near it.
            const qreal distance =
                QLineF(point, contact.centre).length() + (cap.outline.contains(point) ? 0 : 100);
            if (distance < least) {
                least = distance;
                nearest = contact.key;
            }
        }
    }
    return nearest;
}

} // namespace brick::emulator
