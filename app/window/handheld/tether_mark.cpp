#include "app/window/handheld/tether_mark.h"

#include <QPainter>

namespace brick::app {
namespace {

/// Above the dots or below them, where it hides none of the game; in the corner if there is no such room.
QPoint placeFor(QSize mark, emulator::Overlay::Stage& stage) {
    const int gap = stage.dots.height() / 12;
    for (const int y : {stage.dots.top() - 3 * gap - mark.height(), stage.dots.bottom() + gap})
        if (const QPoint place(stage.dots.center().x() - mark.width() / 2, y);
            stage.widget.contains(QRect(place, mark)))
            return place;
    return std::exchange(stage.corner, stage.corner + QPoint(0, mark.height() * 5 / 4));
}

} // namespace

void TetherMark::setMark(const QString& text, const Palette& palette, bool isConnected) {
    if (std::tie(text, palette, isConnected) == std::tie(text_, palette_, isConnected_))
        return;
    std::tie(text_, palette_, isConnected_) = std::tie(text, palette, isConnected);
    emit changed();
}

void TetherMark::paint(QPainter& painter, Stage& stage) {
    if (text_.isEmpty())
        return;
    const auto colourOf = [](Colour colour) { return QColor(colour.red, colour.green, colour.blue); };
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    const QRectF pill({}, painter.fontMetrics().size(Qt::TextSingleLine, text_) + QSize(36, 8));
    painter.translate(placeFor((pill.size() * stage.ratio).toSize(), stage));
    painter.scale(stage.ratio, stage.ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colourOf(palette_.ink), 1.5));
    painter.setBrush(colourOf(palette_.paper));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.drawText(pill.adjusted(24, 0, 0, 0), Qt::AlignVCenter, text_);
    if (isConnected_)
        painter.setBrush(colourOf(palette_.ink));
    painter.drawEllipse(QPointF(13, pill.height() / 2), 4, 4);
}

} // namespace brick::app
