#include "support/canvas_image.h"

#include "core/engine/crc32.h"
#include "support/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace brick {
namespace {

constexpr QLatin1String kFrameMark("Brickphone frame");

QString checksumOf(const QImage& image) {
    return QString::number(crc32({image.constBits(), std::size_t(image.sizeInBytes())}), 16);
}

} // namespace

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

Result<> writeFrameFile(const QString& path, const Canvas& frame) {
    QImage image = toImage(frame);
    image.setText(kFrameMark, checksumOf(image));
    return writePng(path, image);
}

bool isFrameFile(const QString& path) {
    QImageReader reader(path, "png");
    // Opening a pipe would wait for its writer.
    if (!holdsData(path) || reader.size() != QSize(Canvas::kWidth, Canvas::kHeight))
        return false;
    const QImage image = reader.read();
    return !image.isNull() && image.text(kFrameMark) == checksumOf(image);
}

} // namespace brick
