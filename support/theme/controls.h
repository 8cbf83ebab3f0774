#pragma once

// How the style paints each control. Nothing else needs this.

#include <QStyleOption>

namespace brick::theme {

void paintButton(QPainter& painter, const QStyleOption& option, bool isPrimary);
void paintToolButton(QPainter& painter, const QStyleOption& option, bool isPrimary);
/// A box that is typed in or chosen from. An invalid `fill` leaves the inside alone.
void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill);
void paintCheckBox(QPainter& painter, const QStyleOption& option);
void paintRadioButton(QPainter& painter, const QStyleOption& option);
void paintChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType direction, const QColor& colour);
void paintTab(QPainter& painter, const QStyleOption& option, bool isPrimary);
void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& groove,
                 const QRect& handle);
void paintScrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);

/// The focus, once the keyboard has moved it: a click needs no ring.
bool showsFocus(const QStyleOption& option);

} // namespace brick::theme
