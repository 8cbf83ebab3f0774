#include "editor/formats/pictures/qt_decoder.h"

#include "editor/formats/common/input_file.h"

#include <QBuffer>
#include <QImageReader>

namespace brick::editor::formats {

Drawing decodeWithQt(QByteArray bytes, const char* format) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    QImage image;
    if (const QSize size = reader.size(); size.width() >= 0) {
        // A BMP whose rows run from the top has a negative height.
        checkPictureSize(size.width(), std::abs(qint64(size.height())));
        checkLimit(qint64(size.width()) * size.height() *
                       QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8,
                   4 * kMaxFramePixels, Formats::tr("bytes a frame"));
        image = reader.read();
    }
    if (image.isNull())
        refuseDamagedPicture(buffer.pos());
    Drawing drawing;
    drawing.addFrame(std::move(image));
    return drawing;
}

} // namespace brick::editor::formats
