// giflib unpacks the frames; laying them over one another is left to its callers.

#include "editor/formats/pictures/picture_formats.h"

#include <gif_lib.h>

namespace brick::editor::formats {
namespace {

class GifFile {
public:
    explicit GifFile(QByteArrayView bytes) : bytes_(bytes) {
        const auto read = [](GifFileType* gif, GifByteType* into, int count) {
            auto& file = *static_cast<GifFile*>(gif->UserData);
            const qsizetype given = std::min<qsizetype>(count, file.bytes_.size() - file.offset_);
            std::copy_n(file.bytes_.data() + file.offset_, given, into);
            file.offset_ += given;
            return int(given);
        };
        int error = 0;
        gif_ = DGifOpen(this, read, &error);
        if (gif_ == nullptr)
            refuseDamagedPicture(offset_);
    }
    ~GifFile() { DGifCloseFile(gif_, nullptr); }
    Q_DISABLE_COPY_MOVE(GifFile)

    QSize screen() const { return {gif_->SWidth, gif_->SHeight}; }
    QRect area() const { return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height}; }
    int disposal() const { return control_.DisposalMode; }
    /// In milliseconds. As in a browser, a hundredth of a second or less stands for a tenth.
    int frameTime() const { return control_.DelayTime <= 1 ? 100 : 10 * control_.DelayTime; }

    /// False after the last frame. Follow it with skipFrame() or drawFrame().
    bool nextFrame() {
        control_ = {.TransparentColor = NO_TRANSPARENT_COLOR};
        GifRecordType record = UNDEFINED_RECORD_TYPE;
        // Some programs leave out the trailer.
        while (record != TERMINATE_RECORD_TYPE && offset_ < bytes_.size()) {
            // Some leave a stray zero between records.
            if (bytes_[offset_] == '\0') {
                ++offset_;
                continue;
            }
            check(DGifGetRecordType(gif_, &record));
            if (record == EXTENSION_RECORD_TYPE)
                readExtension();
            if (record == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageDesc(gif_));
                return true;
            }
        }
        return false;
    }

    void skipFrame() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(gif_, &codeSize, &block));
        while (block != nullptr)
            check(DGifGetCodeNext(gif_, &block));
    }

    void drawFrame(QImage& canvas) {
        const QRect frame = area();
        if (frame.isEmpty())
            return skipFrame();
        const std::array<QRgb, 256> colours = colourTable();
        const int shown = std::min(frame.width(), canvas.width() - frame.x());
        QList<GifPixelType> indices(frame.width());
        for (const int row : rowOrder()) {
            check(DGifGetLine(gif_, indices.data(), frame.width()));
            if (frame.y() + row >= canvas.height())
                continue;
            auto* line = reinterpret_cast<QRgb*>(canvas.scanLine(frame.y() + row));
            for (int x = 0; x < shown; ++x)
                if (const GifPixelType index = indices.at(x); index != control_.TransparentColor)
                    line[frame.x() + x] = colours[index];
        }
    }

private:
    void check(int status) const {
        if (status != GIF_OK)
            refuseDamagedPicture(offset_);
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
            DGifExtensionToGCB(block[0], block + 1, &control_);
        while (block != nullptr)
            check(DGifGetExtensionNext(gif_, &block));
    }

    std::array<QRgb, 256> colourTable() const {
        // With no table at all, the specification suggests black and white.
        std::array<QRgb, 256> colours;
        colours.fill(qRgb(0, 0, 0));
        colours[1] = qRgb(255, 255, 255);
        const ColorMapObject* map = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
        for (int index = 0; map != nullptr && index < map->ColorCount; ++index)
            colours[index] = qRgb(map->Colors[index].Red, map->Colors[index].Green, map->Colors[index].Blue);
        return colours;
    }

    QList<int> rowOrder() const {
        QList<int> rows;
        const auto addPass = [&](int first, int step) {
            for (int row = first; row < gif_->Image.Height; row += step)
                rows += row;
        };
        addPass(0, gif_->Image.Interlace ? 8 : 1);
        if (gif_->Image.Interlace)
            for (const int first : {4, 2, 1})
                addPass(first, 2 * first);
        return rows;
    }

    QByteArrayView bytes_;
    qsizetype offset_ = 0;
    GifFileType* gif_ = nullptr;
    GraphicsControlBlock control_{};
};

/// Holds the file to the limits without unpacking it.
QSize checkedGifSize(const QByteArray& bytes) {
    GifFile gif(bytes);
    QSize size = gif.screen();
    qint64 frames = 0;
    qint64 pixels = 0;
    while (gif.nextFrame()) {
        if (size.isEmpty())
            size = {gif.area().right() + 1, gif.area().bottom() + 1};
        checkPictureSize(size.width(), size.height(), ++frames);
        pixels += qint64(gif.area().width()) * gif.area().height();
        checkLimit(pixels, kMaxPixels, Formats::tr("pixels in all"));
        gif.skipFrame();
    }
    checkPictureSize(size.width(), size.height(), frames);
    return size;
}

} // namespace

bool isGif(InputFile& input) {
    return input.bytes().startsWith("GIF87a") || input.bytes().startsWith("GIF89a");
}

FileContent readGif(InputFile& input) {
    QImage canvas(checkedGifSize(input.bytes()), QImage::Format_ARGB32);
    canvas.fill(Qt::transparent);
    Drawing drawing;
    for (GifFile gif(input.bytes()); gif.nextFrame();) {
        const QImage before = gif.disposal() == DISPOSE_PREVIOUS ? canvas : QImage();
        gif.drawFrame(canvas);
        drawing.addFrame(canvas);
        drawing.frameTimes += gif.frameTime();
        if (gif.disposal() == DISPOSE_PREVIOUS)
            canvas = before;
        if (const QRect area = gif.area() & canvas.rect(); gif.disposal() == DISPOSE_BACKGROUND)
            for (int y = area.top(); y <= area.bottom(); ++y)
                std::fill_n(reinterpret_cast<QRgb*>(canvas.scanLine(y)) + area.x(), area.width(), 0);
    }
    return drawing;
}

} // namespace brick::editor::formats
