#include "editor/formats/pictures/picture_formats.h"
#include "support/literals.h"

#include <QBuffer>
#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

/// The chosen frames side by side.
Picture stripOf(const SpriteArt& art, const ExportOptions& options) {
    const QList<Picture> frames = chosenFrames(art, options);
    const int width = frames.first().width();
    Picture strip(width * int(frames.size()), frames.first().height());
    for (int y = 0; y < strip.height(); ++y)
        for (int x = 0; x < strip.width(); ++x)
            strip.set({x, y}, frames[x / width].at({x % width, y}));
    return strip;
}

using DotTest = bool (*)(const Picture&, Point);

bool showsInk(const Picture& picture, Point dot) {
    return picture.at(dot) != Pixel::Clear && isDitheredInk(shadeOf(picture.at(dot)), dot);
}

bool showsAnything(const Picture& picture, Point dot) {
    return picture.at(dot) != Pixel::Clear;
}

bool hasTransparency(const Picture& picture) {
    return picture.pixels().contains(Pixel::Clear);
}

QStringList remarksOnOneBit(const Picture& strip) {
    return strip.hasGrey() ? QStringList(Formats::tr("Greys were dithered.")) : QStringList();
}

enum class FirstDot { HighBit, LowBit };

/// Row by row, each filled up to whole bytes.
QByteArray rowBits(const Picture& picture, DotTest isSet, FirstDot order) {
    const int stride = (picture.width() + 7) / 8;
    QByteArray bytes(stride * picture.height(), '\0');
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (isSet(picture, {x, y}))
                bytes[y * stride + x / 8] |= char(order == FirstDot::HighBit ? 0x80 >> x % 8 : 1 << x % 8);
    return bytes;
}

/// As the panel's memory: byte `x + width * (y / 8)`, bit `y % 8`.
QByteArray columnBits(const Picture& picture, DotTest isSet) {
    QByteArray bytes(picture.width() * ((picture.height() + 7) / 8), '\0');
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (isSet(picture, {x, y}))
                bytes[x + picture.width() * (y / 8)] |= char(1 << y % 8);
    return bytes;
}

QByteArray netpbmHeader(const char* magic, const Picture& picture) {
    return QString::asprintf("%s\n%d %d\n", magic, picture.width(), picture.height()).toLatin1();
}

QByteArray pbmOf(const Picture& picture, DotTest isSet) {
    return netpbmHeader("P4", picture) + rowBits(picture, isSet, FirstDot::HighBit);
}

QString identifierOf(const QString& name) {
    QString identifier = name.normalized(QString::NormalizationForm_KD).toLower();
    identifier.removeIf([](QChar symbol) { return symbol.isMark(); });
    identifier = identifier.split(QRegularExpression(u"[^a-z0-9]+"_s), Qt::SkipEmptyParts).join(u'_');
    return identifier.isEmpty() || identifier.front().isDigit() ? u"sprite"_s + identifier : identifier;
}

QString hexLines(const QByteArray& bytes, int indent) {
    constexpr int kBytesPerLine = 12;
    QString text;
    for (qsizetype at = 0; at < bytes.size(); at += kBytesPerLine)
        text += u"%1%2%3,\n"_s.arg(
            QString(indent, u' '), u"0x",
            QString::fromLatin1(bytes.mid(at, kBytesPerLine).toHex(',').replace(',', ", 0x")));
    return text;
}

QByteArray xbmOf(const QString& identifier, const Picture& picture, DotTest isSet) {
    return u"#define %1_width %2\n#define %1_height %3\nstatic unsigned char %1_bits[] = {\n%4};\n"_s
        .arg(identifier, QString::number(picture.width()), QString::number(picture.height()),
             hexLines(rowBits(picture, isSet, FirstDot::LowBit), 4))
        .toLatin1();
}

} // namespace

QList<Picture> chosenFrames(const SpriteArt& art, const ExportOptions& options) {
    if (options.frame && (*options.frame < 0 || *options.frame >= art.frames.size()))
        refuse(Formats::tr("its last frame is number %1").arg(art.frames.size()));
    return options.frame ? art.frames.mid(*options.frame, 1) : art.frames;
}

QByteArray encodePng(QImage image, int scale) {
    checkPictureSize(qint64(image.width()) * scale, qint64(image.height()) * scale);
    image = image.scaled(image.size() * scale);
    image.setText(kScaleKey, QString::number(scale));
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

Exported writeSpritePng(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const Picture strip = stripOf(sprite.content, options);
    QImage image(strip.width(), strip.height(), QImage::Format_ARGB32);
    std::ranges::transform(strip.pixels(), reinterpret_cast<QRgb*>(image.bits()), [](Pixel pixel) {
        const int level = pixel == Pixel::Clear ? 255 : lightnessOf(pixel);
        return qRgba(level, level, level, pixel == Pixel::Clear ? 0 : 255);
    });
    image.setText(kFrameKey, u"%1 %2"_s.arg(sprite.content.frames.first().width()).arg(strip.height()));
    return {encodePng(image, options.scale)};
}

Exported writePbm(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const Picture strip = stripOf(sprite.content, options);
    return {pbmOf(strip, showsInk), hasTransparency(strip) ? pbmOf(strip, showsAnything) : QByteArray(),
            remarksOnOneBit(strip)};
}

Exported writePgm(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const Picture strip = stripOf(sprite.content, options);
    Exported exported{netpbmHeader("P5", strip) + "255\n"};
    if (hasTransparency(strip))
        exported.mask = exported.bytes;
    for (const Pixel pixel : strip.pixels()) {
        exported.bytes += char(pixel == Pixel::Clear ? 255 : lightnessOf(pixel));
        if (!exported.mask.isEmpty())
            exported.mask += char(pixel == Pixel::Clear ? 255 : 0);
    }
    return exported;
}

Exported writeXbm(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const Picture strip = stripOf(sprite.content, options);
    const QString identifier = identifierOf(sprite.name);
    return {xbmOf(identifier, strip, showsInk),
            hasTransparency(strip) ? xbmOf(identifier + u"_mask"_s, strip, showsAnything) : QByteArray(),
            remarksOnOneBit(strip)};
}

Exported writeCArray(const Asset<SpriteArt>& sprite, const ExportOptions& options) {
    const QList<Picture> frames = chosenFrames(sprite.content, options);
    const QString identifier = identifierOf(sprite.name);
    const auto array = [&](const QString& suffix, DotTest isSet) {
        QString body;
        for (const Picture& frame : frames)
            body += u"    {\n%1    },\n"_s.arg(hexLines(columnBits(frame, isSet), 8));
        return u"\nstatic const uint8_t %1_%2[%3][%4] = {\n%5};\n"_s.arg(
            identifier, suffix, QString::number(frames.size()),
            QString::number(columnBits(frames.first(), isSet).size()), body);
    };
    const Picture strip = stripOf(sprite.content, options);
    QString text =
        kCArrayHeading +
        u"\n#include <stdint.h>\n\nenum { %1_columns = %2, %1_rows = %3, %1_frames = %4 };\n"_s.arg(
            identifier, QString::number(frames.first().width()), QString::number(strip.height()),
            QString::number(frames.size()));
    text += array(u"ink"_s, showsInk);
    if (hasTransparency(strip))
        text += array(u"mask"_s, showsAnything);
    return {.bytes = text.toLatin1(), .remarks = remarksOnOneBit(strip)};
}

} // namespace brick::editor::formats
