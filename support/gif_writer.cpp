#include "support/gif_writer.h"

#include <QCoreApplication>

#include <gif_lib.h>

namespace brick {
namespace {

int appendEncoded(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

int closeEncoder(GifFileType* gif) {
    return EGifCloseFile(gif, nullptr);
}

} // namespace

GifWriter::GifWriter(QSize size) : gif_(EGifOpen(&bytes_, appendEncoded, nullptr), closeEncoder) {
    constexpr std::array<GifByteType, 3> kLoopForever{1, 0, 0};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_.get(), kLoopForever.size(), kLoopForever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::addFrame(const QImage& image, int centiseconds, int unchanged) {
    const bool hasClear = qAlpha(image.color(image.colorCount() - 1)) == 0;
    const GraphicsControlBlock control{hasClear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, centiseconds,
                                       hasClear ? image.colorCount() - 1 : unchanged};
    std::array<GifByteType, 4> extension{};
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE,
                           int(EGifGCBToExtension(&control, extension.data())), extension.data()));

    const int bits = GifBitSize(image.colorCount());
    std::vector<GifColorType> table(1 << bits);
    std::ranges::transform(image.colorTable(), table.begin(), [](QRgb colour) {
        return GifColorType{uchar(qRed(colour)), uchar(qGreen(colour)), uchar(qBlue(colour))};
    });
    const ColorMapObject map{int(table.size()), bits, false, table.data()};
    check(EGifPutImageDesc(gif_.get(), image.offset().x(), image.offset().y(), image.width(), image.height(),
                           false, &map));
    // giflib masks each line in place.
    QImage lines = image;
    for (int y = 0; y < lines.height(); ++y)
        check(EGifPutLine(gif_.get(), lines.scanLine(y), lines.width()));
}

Result<QByteArray> GifWriter::finish() {
    check(closeEncoder(gif_.release()));
    if (!isOk_)
        return Problem{QCoreApplication::translate("GifExport", "the GIF could not be encoded")};
    return bytes_;
}

void GifWriter::check(int status) {
    isOk_ = isOk_ && status == GIF_OK;
}

} // namespace brick
