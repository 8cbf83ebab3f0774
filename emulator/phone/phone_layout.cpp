#include "emulator/phone/phone_layout.h"

#include "emulator/lcd/lcd_panel.h"

#include <QLineF>

namespace brick::emulator {
namespace {

// In millimetres: what each view must show.
constexpr QRectF kWholePhone = shapes::kBody.adjusted(-1, -1, 1, 1);
constexpr QRectF kScreenAndKeys{-22, 26, 44, 48.6};
constexpr QRectF kScreenAlone = shapes::kGlass.adjusted(-0.6, -0.6, 0.6, 0.6);
/// The dots may be taller than the real panel's, since the window is fitted to them.
constexpr QSizeF kRoomForDots(shapes::kLargestDots.width(), 26.2);
constexpr QSizeF kGlassMargins = shapes::kGlass.size() - shapes::kLargestDots;
/// How far outside its cap a finger still presses a key.
constexpr qreal kTouchMargin = 1.3;

// In logical pixels.
constexpr int kComfortableDot = 8;
constexpr int kHintStrip = 40;
constexpr int kHintColumn = 272;
constexpr int kNoticeLine = 28;

/// Pixels to the millimetre.
qreal scaleToFit(const QRectF& part, const QRect& room) {
    return std::min(room.width() / part.width(), room.height() / part.height());
}

PixelSize pitchAtScale(qreal scale, const LcdOptions& lcd) {
    return DotGrid::pitchWithin(toPixelSize((kRoomForDots * scale).toSize()), lcd);
}

qreal scaleFor(PixelSize pitch) {
    const QSize dots = toQSize(DotGrid::extentOf(pitch));
    return std::max(dots.width() / kRoomForDots.width(), dots.height() / kRoomForDots.height());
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
    const int spare = size.width() -
                      qCeil(kWholePhone.width() * scaleFor(pitchAtScale(scaleToFit(kWholePhone, room), lcd)));
    hasHintColumn = presentation.showsHints && presentation.view == View::Phone && spare >= column;
    if (hasHintColumn) {
        // The phone stands in the middle if that leaves room. If not, the phone and the hints do, as a pair.
        room.setWidth(size.width() - (spare >= 3 * column ? 0 : column));
    } else if (presentation.showsHints) {
        room.setHeight(size.height() - qRound(kHintStrip * ratio));
        hints = QRect(0, room.height(), size.width(), size.height() - room.height());
    } else if (presentation.showsNotices && presentation.view == View::Closeup) {
        room.setHeight(size.height() - qRound(kNoticeLine * ratio));
    }

    if (hasBody)
        placeBody(room, presentation, lcd);
    else
        placeScreen(room, presentation, lcd);

    const int belowDots = glass.y() + (glass.height() + DotGrid::extentOf(pitch).height + 1) / 2;
    notices = QRect(0, belowDots, size.width(), size.height() - belowDots);
    if (hasHintColumn) {
        const QRect body = toPixels.mapRect(shapes::kBody).toRect();
        const int left = body.right() + std::min((size.width() - body.right() - column) / 2, column / 8);
        notices = QRect(left, 0, column, body.bottom());
        hints = QRect(left, glass.y(), column, size.height() - glass.y());
    }
}

void PhoneLayout::placeBody(QRect room, const Presentation& presentation, const LcdOptions& lcd) {
    const View view = presentation.view;
    qreal scale = scaleToFit(view == View::Phone ? kWholePhone : kScreenAndKeys, room);
    if (view == View::Closeup && presentation.cropsKeys) {
        const qreal comfortable = scaleFor(DotGrid::pitchOf(qCeil(kComfortableDot * ratio), lcd));
        scale = std::max(scale, std::min(comfortable, scaleToFit(kScreenAlone, room)));
    }
    pitch = pitchAtScale(scale, lcd);
    scale = scaleFor(pitch);

    QPointF middle = shapes::kBody.center();
    if (view == View::Closeup) {
        const qreal halfHeight = room.height() / scale / 2;
        middle.setY(std::clamp(kScreenAlone.top() - 1.5 + halfHeight, kScreenAlone.center().y(),
                               kScreenAndKeys.center().y() - 1));
    }
    toPixels = centred(middle, scale, room);
    const QSizeF fitted = QSizeF(toQSize(DotGrid::extentOf(pitch))) / scale + kGlassMargins;
    windowFit.translate(0, shapes::kGlass.center().y())
        .scale(fitted.width() / shapes::kGlass.width(), fitted.height() / shapes::kGlass.height())
        .translate(0, -shapes::kGlass.center().y());
    glass = (windowFit * toPixels).mapRect(shapes::kGlass).toAlignedRect();
    keys = shapes::keypad();
}

void PhoneLayout::placeScreen(QRect room, const Presentation& presentation, const LcdOptions& lcd) {
    glass = room;
    if (presentation.showsPad) {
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
    const int margin = presentation.showsNotices && hints.isEmpty() ? qRound(kNoticeLine * ratio) : 0;
    // A dot's width of glass stays clear on each side.
    const int width = glass.width() * Canvas::kWidth / (Canvas::kWidth + 2);
    pitch = DotGrid::pitchWithin({width, glass.height() - 2 * margin}, lcd);
}

QSize PhoneLayout::bestSize(const Presentation& presentation, QSize screen, qreal pixelRatio) {
    const QSize strip(0, presentation.showsHints ? kHintStrip : 2 * kNoticeLine);
    if (presentation.view == View::Phone) {
        // Any larger would be too much of a desktop.
        constexpr QSize kRoomiest(1000, 1000);
        constexpr QSize kMargins(120, 56);
        const PhoneLayout largest(screen.boundedTo(kRoomiest) * pixelRatio, pixelRatio, {View::Phone}, {});
        const QSize body = (largest.toPixels.mapRect(kWholePhone).size() / pixelRatio).toSize();
        return (body + kMargins + QSize(kHintColumn, 0)).boundedTo(screen);
    }
    // The close views have dots of 8 device pixels, even on a screen that is too small for that.
    if (presentation.view == View::Closeup)
        return QSize(1100, 1000).boundedTo(screen).expandedTo(QSize(770, 581) / pixelRatio + strip);
    const QSize least(presentation.showsPad ? 1060 : 720, 520);
    // On a low screen it narrows too, so that the dots still fill it.
    const QSize fitted = least.scaled(least.boundedTo(screen - strip), Qt::KeepAspectRatio);
    return fitted.expandedTo(least / pixelRatio) + strip;
}

PhoneLayout PhoneLayout::croppedTo(const QRect& area) const {
    PhoneLayout part = *this;
    part.size = area.size();
    part.toPixels *= QTransform::fromTranslate(-area.x(), -area.y());
    part.glass.translate(-area.topLeft());
    return part;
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
