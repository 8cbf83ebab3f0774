// The formats that keep each frame's time.

#include "editor/formats/pictures/picture_formats.h"
#include "pack/frame_times.h"
#include "support/gif_writer.h"

#include <QColor>
#include <QDataStream>
#include <QIODevice>

namespace brick::editor::formats {
namespace {

QList<int> chosenTimes(const SpriteArt& art, const ExportOptions& options) {
    return playedFrameTimes(art).mid(options.frame.value_or(0));
}

/// Each value in as many bytes as its type has.
QByteArray littleEndian(auto... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << values);
    return bytes;
}

/// Aseprite's file, frames and chunks each start with their size.
QByteArray withSizeInFront(const QByteArray& bytes) {
    return littleEndian(quint32(bytes.size() + 4)) + bytes;
}

QByteArray asepriteLayer(const QByteArray& name) {
    constexpr quint16 kVisibleAndEditable = 3;
    return withSizeInFront(littleEndian(quint16(0x2004), kVisibleAndEditable) + QByteArray(10, '\0') +
                           littleEndian(quint32(255), quint16(name.size())) + name);
}

QByteArray asepriteCel(const Picture& frame) {
    constexpr quint16 kCompressed = 2;
    QByteArray pixels;
    for (const Pixel pixel : frame.pixels())
        pixels +=
            pixel == Pixel::Clear ? QByteArray(4, '\0') : QByteArray(3, char(lightnessOf(pixel))) + '\xff';
    // qCompress() puts the size before the zlib stream.
    return withSizeInFront(littleEndian(quint16(0x2005)) + QByteArray(6, '\0') +
                           littleEndian(quint8(255), kCompressed) + QByteArray(7, '\0') +
                           littleEndian(quint16(frame.width()), quint16(frame.height())) +
                           qCompress(pixels).sliced(4));
}

/// The editor's own shades, from paper to ink.
QByteArray asepritePalette() {
    constexpr quint32 kLast = quint32(Pixel::Ink);
    QByteArray chunk = littleEndian(quint16(0x2019), kLast + 1, quint32(0), kLast, quint64(0));
    for (quint32 shade = 0; shade <= kLast; ++shade)
        chunk += QByteArray(2, '\0') + QByteArray(3, char(lightnessOf(Pixel(shade)))) + '\xff';
    return withSizeInFront(chunk);
}

} // namespace

Exported writeGif(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const QList<Picture> frames = chosenFrames(sprite.content, options);
    const QList<int> times = chosenTimes(sprite.content, options);
    QImage image(frames.first().width(), frames.first().height(), QImage::Format_Indexed8);
    const QSize size = image.size() * options.scale;
    checkPictureSize(size.width(), size.height(), frames.size());
    QList<QRgb> colours;
    for (int shade = 0; shade <= int(Pixel::Ink); ++shade)
        colours += QColor::fromHsv(0, 0, lightnessOf(Pixel(shade))).rgb();
    image.setColorTable(colours << qRgba(255, 255, 255, 0));

    GifWriter gif(size);
    bool isRounded = false;
    for (qsizetype index = 0; index < frames.size(); ++index) {
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, uint(frames[index].at({x, y})));
        // Browsers slow anything shorter down to a tenth of a second.
        const int centiseconds = std::max((times[index] + 5) / 10, 2);
        isRounded =
            isRounded || centiseconds * 10 != sprite.content.frameTimes.value(index, centiseconds * 10);
        gif.addFrame(image.scaled(size), centiseconds);
    }
    Exported exported{orFail(gif.finish())};
    if (isRounded && frames.size() > 1)
        exported.remarks += Formats::tr("The frame times were rounded to what a GIF can hold.");
    return exported;
}

Exported writeAseprite(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    constexpr int kHeaderSize = 128;
    const QList<Picture> frames = chosenFrames(sprite.content, options);
    const QList<int> times = chosenTimes(sprite.content, options);
    QByteArray file = littleEndian(quint16(0xa5e0), quint16(frames.size()), quint16(frames.first().width()),
                                   quint16(frames.first().height()), quint16(32))
                          .leftJustified(kHeaderSize - 4, '\0');
    for (qsizetype index = 0; index < frames.size(); ++index) {
        QByteArrayList chunks;
        if (index == 0)
            chunks = {asepritePalette(), asepriteLayer(sprite.name.toUtf8())};
        chunks += asepriteCel(frames[index]);
        file += withSizeInFront(littleEndian(quint16(0xf1fa), quint16(chunks.size()), quint16(times[index]),
                                             quint16(0), quint32(chunks.size())) +
                                chunks.join());
    }
    return {withSizeInFront(file)};
}

} // namespace brick::editor::formats
