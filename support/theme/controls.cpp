#include "support/theme/controls.h"

#include "support/theme/theme.h"

#include <QPainter>

namespace brick::theme {
namespace {

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

QColor accentOf(const QStyleOption& option) {
    return option.palette.highlight().color();
}

/// `fill` as the pointer changes it.
QColor touched(const QStyleOption& option, const QColor& fill) {
    const qreal share = has(option, QStyle::State_Sunken) ? 0.18 : isHovered(option) ? 0.09 : 0;
    return mix(fill, option.palette.text().color(), share);
}

void strokeLine(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

QRectF squareIn(const QRectF& rect, qreal side) {
    return {rect.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// The box of a check box or a radio button. It gives the box's place.
QRectF paintIndicator(QPainter& painter, const QStyleOption& option, bool isRound) {
    const QRectF box = squareIn(option.rect, std::min(option.rect.width(), option.rect.height()));
    const qreal radius = isRound ? box.width() / 2 : 3;
    if (has(option, QStyle::State_On) || has(option, QStyle::State_NoChange))
        paintBox(painter, box, radius, touched(option, accentOf(option)));
    else
        paintBox(painter, box, radius, option.palette.base().color(),
                 isHovered(option) ? accentOf(option) : option.palette.placeholderText().color());
    return box;
}

} // namespace

bool showsFocus(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void paintButton(QPainter& painter, const QStyleOption& option, bool isPrimary) {
    const QColor accent = accentOf(option);
    const QColor plain = option.palette.button().color();
    const bool isOn = has(option, QStyle::State_On);
    if (isPrimary) {
        paintBox(painter, option.rect, kControlRadius, touched(option, accent));
        if (showsFocus(option))
            paintBox(painter, option.rect.adjusted(2, 2, -2, -2), kControlRadius - 2, {},
                     option.palette.highlightedText().color(), 2);
        return;
    }
    const QColor outline =
        isOn || showsFocus(option) ? accent : mix(plain, option.palette.mid().color(), 0.6);
    paintBox(painter, option.rect, kControlRadius, touched(option, isOn ? mix(plain, accent, 0.2) : plain),
             outline, showsFocus(option) ? 2 : 1);
}

void paintToolButton(QPainter& painter, const QStyleOption& option, bool isPrimary) {
    const QColor page = option.palette.window().color();
    if (isPrimary || !has(option, QStyle::State_AutoRaise))
        paintButton(painter, option, isPrimary);
    else if (has(option, QStyle::State_On))
        paintBox(painter, option.rect, kControlRadius, touched(option, mix(page, accentOf(option), 0.18)),
                 accentOf(option));
    else if (isHovered(option) || has(option, QStyle::State_Sunken))
        paintBox(painter, option.rect, kControlRadius, touched(option, page));
}

void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const bool hasFocus = has(option, QStyle::State_HasFocus);
    const QColor outline = hasFocus            ? accentOf(option)
                           : isHovered(option) ? option.palette.placeholderText().color()
                                               : option.palette.mid().color();
    paintBox(painter, option.rect, kControlRadius, fill, outline, hasFocus ? 2 : 1);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const QRectF box = paintIndicator(painter, option, false);
    const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    const QColor mark = option.palette.highlightedText().color();
    if (has(option, QStyle::State_NoChange))
        strokeLine(painter, {{at(0.28, 0.5), at(0.72, 0.5)}}, mark, 2);
    else if (has(option, QStyle::State_On))
        strokeLine(painter, {{at(0.25, 0.53), at(0.43, 0.7), at(0.75, 0.32)}}, mark, 2);
}

void paintRadioButton(QPainter& painter, const QStyleOption& option) {
    const QRectF box = paintIndicator(painter, option, true);
    if (has(option, QStyle::State_On))
        paintBox(painter, box.adjusted(4, 4, -4, -4), box.width() / 2 - 4,
                 option.palette.highlightedText().color());
}

void paintChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType direction, const QColor& colour) {
    const qreal size = std::min({rect.width() / 4, rect.height() / 3.5, 1.8});
    const qreal tip = direction == Qt::DownArrow || direction == Qt::RightArrow ? size : -size;
    QPolygonF points({{-2 * size, -tip}, {0, tip}, {2 * size, -tip}});
    if (direction == Qt::LeftArrow || direction == Qt::RightArrow)
        for (QPointF& point : points)
            point = point.transposed();
    strokeLine(painter, points.translated(rect.center()), colour, 1.5);
}

void paintTab(QPainter& painter, const QStyleOption& option, bool isPrimary) {
    const bool isCurrent = has(option, QStyle::State_Selected);
    const QColor page = option.palette.window().color();
    const QRect box = isPrimary ? option.rect.adjusted(1, 3, -1, -3) : option.rect;
    if (isCurrent)
        paintBox(painter, box, kControlRadius, mix(page, accentOf(option), isPrimary ? 1 : 0.14));
    else if (isHovered(option))
        paintBox(painter, box, kControlRadius, touched(option, page));
    if (isCurrent && !isPrimary)
        paintBox(painter, QRect(box.left(), box.bottom() - 2, box.width(), 3), 1, accentOf(option));
}

void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& groove,
                 const QRect& handle) {
    const QPointF centre = QRectF(handle).center();
    const bool isAcross = option.orientation == Qt::Horizontal;
    const QRectF track = isAcross ? QRectF(groove.left(), centre.y() - 2, groove.width(), 4)
                                  : QRectF(centre.x() - 2, groove.top(), 4, groove.height());
    const QPointF split = isAcross ? QPointF(centre.x(), track.top()) : QPointF(track.left(), centre.y());
    const QRectF filled = option.upsideDown ? QRectF(split, track.bottomRight())
                                            : QRectF(track.topLeft(), split + QPointF(4, 4));
    paintBox(painter, track, 2, option.palette.mid().color());
    paintBox(painter, filled, 2, accentOf(option));
    const QRectF knob = squareIn(handle, std::min(handle.width(), handle.height()));
    paintBox(painter, knob, knob.width() / 2, touched(option, accentOf(option)));
    if (showsFocus(option))
        paintBox(painter, knob.adjusted(3, 3, -3, -3), knob.width() / 2 - 3,
                 option.palette.highlightedText().color());
}

void paintScrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const bool isInUse = isHovered(option) || has(option, QStyle::State_Sunken);
    const int inset = isInUse ? 2 : 3;
    paintBox(painter, handle.adjusted(inset, inset, -inset, -inset), 3,
             option.palette.color(isInUse ? QPalette::PlaceholderText : QPalette::Mid));
}

} // namespace brick::theme
