#include "support/canvas_image.h"

#include "support/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace brick {

QImage toImage(const Canvas& canvas) {
    QImage image(Canvas::kWidth, Canvas::kHeight, QImage::Format_Grayscale8);
    for (int y = 0; y < Canvas::kHeight; ++y) {
        uchar* line = image.scanLine(y);
        for (int x = 0; x < Canvas::kWidth; ++x)
            line[x] = canvas.isInk({x, y}) ? 0 : 255;
    }
    return image;
}

Result<> writePng(const QString& path, const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return writeFile(path, png.data());
}

bool isPngFile(const QString& path) {
    // Opening a pipe would wait for its writer.
    return QFileInfo(path).isFile() && QImageReader::imageFormat(path) == "png";
}

} // namespace brick
