#pragma once

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

namespace brick::editor {

/// One of our own pictures. QImage reads SVG only through a plug-in, which Debian 13 packages apart.
inline QImage loadPicture(const QString& path, int scale = 1) {
    if (!path.endsWith(u".svg"))
        return QImage(path);
    QSvgRenderer drawing(path);
    QImage image(drawing.defaultSize() * scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

} // namespace brick::editor
