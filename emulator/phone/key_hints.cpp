#include "emulator/phone/key_hints.h"

#include "support/literals.h"

#include <QPainter>
#include <QPalette>

namespace brick::emulator {
namespace {

constexpr qreal kCapHeight = 21;
constexpr qreal kCapSpacing = 3;
constexpr qreal kCapToMeaning = 6;
constexpr qreal kRowSpacing = 20;
constexpr qreal kColumnPitch = 62;

/// How many quarter turns from up an arrow key points; -1 for other keys.
int turnsOf(const QString& key) {
    return int(QStringList{u"Up"_s, u"Right"_s, u"Down"_s, u"Left"_s}.indexOf(key));
}

/// The best known of the keys bound to `control`.
QString keyFor(Control control, const Bindings& keyboard) {
    const QStringList keys = keyboard.keys(control);
    const auto rank = [](const QString& key) {
        if (turnsOf(key) >= 0 || key == u"Esc")
            return 0;
        return key.startsWith(u"Num") || key.front().isDigit() ? 2 : 1;
    };
    return keys.isEmpty() ? QString() : *std::ranges::min_element(keys, {}, rank);
}

qreal widthOfCap(const QPainter& painter, const QString& key) {
    return turnsOf(key) >= 0 ? kCapHeight
                             : std::max(kCapHeight, painter.fontMetrics().horizontalAdvance(key) + 14.0);
}

/// Gives where the next thing goes.
qreal paintCaps(QPainter& painter, const QStringList& keys, QPointF at, const QPalette& palette) {
    for (const QString& key : keys) {
        const QRectF cap(at, QSizeF(widthOfCap(painter, key), kCapHeight));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 70));
        painter.drawRoundedRect(cap.adjusted(-0.6, -0.4, 0.6, 2), 4.5, 4.5);
        painter.setBrush(palette.button().color().lighter(112));
        painter.drawRoundedRect(cap, 4, 4);
        painter.setPen(QPen(palette.buttonText(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (const int turns = turnsOf(key); turns >= 0) {
            // Drawn rather than typed: a font that lacks arrows would start a slow search for one that has
            // them.
            const QPolygonF arrow({{0, 4.5}, {0, -4.5}, {-3.5, -1}, {0, -4.5}, {3.5, -1}});
            painter.drawPolyline(
                QTransform::fromTranslate(cap.center().x(), cap.center().y()).rotate(90 * turns).map(arrow));
        } else {
            painter.drawText(cap, Qt::AlignCenter, key);
        }
        at.rx() += cap.width() + kCapSpacing;
    }
    return at.x();
}

} // namespace

KeyHints::KeyHints(const Bindings& keyboard) {
    const auto add = [&](std::initializer_list<Control> controls, const QString& meaning) {
        QStringList keys;
        for (const Control control : controls)
            if (const QString key = keyFor(control, keyboard); !key.isEmpty())
                keys += key;
        if (!keys.isEmpty())
            hints_.append({keys, meaning});
    };
    add({controlOf(Key::Four), controlOf(Key::Two), controlOf(Key::Eight), controlOf(Key::Six)}, tr("Steer"));
    add({controlOf(Key::Navi)}, tr("Select"));
    add({controlOf(Key::C)}, tr("Back"));
    add({Control::Pause}, tr("Pause"));
    hints_.append({{u"F2"_s}, tr("Change view")});
}

void KeyHints::paint(QPainter& painter, const QRectF& area, const QPalette& palette) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintMeaning = [&](const Hint& hint, QPointF at) {
        painter.setPen(palette.windowText().color());
        painter.drawText(QRectF(at, QSizeF(area.right() - at.x(), kCapHeight)), Qt::AlignVCenter,
                         hint.meaning);
    };

    if (area.height() > area.width()) {
        QPointF at(qRound(area.left() + area.width() * 0.3),
                   qRound(area.center().y() - kColumnPitch * qreal(hints_.size()) / 2));
        for (const Hint& hint : hints_) {
            paintMeaning(hint, at);
            paintCaps(painter, hint.keys, at + QPointF(0, kCapHeight + 1), palette);
            at.ry() += kColumnPitch;
        }
        return;
    }

    // Those that do not fit are left off the end.
    QList<qreal> starts{0};
    for (const Hint& hint : hints_) {
        qreal end = starts.last() + kCapToMeaning + painter.fontMetrics().horizontalAdvance(hint.meaning);
        for (const QString& key : hint.keys)
            end += widthOfCap(painter, key) + kCapSpacing;
        if (end > area.width())
            break;
        starts += end + kRowSpacing;
    }
    const QPointF origin =
        (area.center() - QPointF(starts.last() - kRowSpacing, kCapHeight + 2) / 2).toPoint();
    for (qsizetype index = 0; index + 1 < starts.size(); ++index) {
        const qreal end = paintCaps(painter, hints_[index].keys, origin + QPointF(starts[index], 0), palette);
        paintMeaning(hints_[index], {end + kCapToMeaning, origin.y()});
    }
}

} // namespace brick::emulator
