#pragma once

// Painting a widget in device pixels, so that nothing is resampled at 125% or 150%.

#include <QPainter>
#include <QWidget>

#include <cmath>

namespace brick::emulator {

inline QSize deviceSizeOf(const QWidget& widget) {
    return widget.size() * widget.devicePixelRatioF();
}

/// Makes one unit of `painter` one pixel of the screen, with the origin on a whole pixel.
inline void useDevicePixels(QPainter& painter) {
    const QTransform toDevice = painter.deviceTransform();
    const QTransform wanted = QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy()));
    painter.setWorldTransform(wanted * toDevice.inverted(), true);
}

/// Asks for the repainting of device pixels.
inline void updatePixels(QWidget& widget, const QRegion& pixels) {
    const qreal ratio = widget.devicePixelRatioF();
    // At a fractional ratio the widget's origin may be up to a pixel off.
    const qreal slack = ratio == std::floor(ratio) ? 0 : 1;
    QRegion region;
    for (const QRect& rect : pixels) {
        const QRectF logical(QPointF(rect.topLeft()) / ratio, QSizeF(rect.size()) / ratio);
        region += logical.adjusted(-slack, -slack, slack, slack).toAlignedRect();
    }
    widget.update(region);
}

} // namespace brick::emulator
