// The registry's ways in: bytes, files and the clipboard.

#include "editor/formats/registry.h"
#include "editor/formats/source.h"
#include "support/files.h"
#include "support/literals.h"

#include <QFileInfo>

namespace brick::editor::formats {
namespace {

Foreign readFrom(Source& source, const Format& format) {
    Content content = format.read(source);
    return {std::move(content), QString::fromLatin1(format.key), source.title, source.remarks()};
}

/// A mask is black where the picture is opaque, as in X11.
Result<> applyMask(Drawing& drawing, const QString& path) {
    const Result<QByteArray> bytes = readFile(path, kMaxFileBytes);
    const Result<Foreign> read = bytes ? readForeign(*bytes) : bytes.problem();
    if (!read)
        return read.problem().inFile(path);
    const auto* mask = std::get_if<Drawing>(&read->content);
    if (mask == nullptr || mask->cover.size() != drawing.cover.size())
        return Problem{.cause =
                           Formats::tr("a mask must be a picture of %1×%2, like the one that it belongs to")
                               .arg(drawing.cover.width())
                               .arg(drawing.cover.height()),
                       .file = path};
    QImage image = std::exchange(drawing, {}).cover;
    for (int y = 0; y < image.height(); ++y) {
        const uchar* lightness = mask->frames.first().constScanLine(y);
        auto* colours = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            colours[x] = lightness[x] < 128 ? colours[x] : 0;
    }
    drawing.addFrame(std::move(image));
    return {};
}

} // namespace

Result<Foreign> readForeign(const QByteArray& bytes) try {
    Source source(bytes);
    for (const Format& format : allFormats())
        if (format.read != nullptr && format.recognises(source))
            return readFrom(source, format);
    return Problem{bytes.trimmed().isEmpty()
                       ? Formats::tr("the file is empty")
                       : Formats::tr("this is not a picture, palette, tune, maze or pack in a known format")};
} catch (const Problem& problem) {
    return problem;
}

Result<Foreign> readAs(const Format& format, const QByteArray& bytes) try {
    Source source(bytes);
    if (format.read == nullptr || !format.recognises(source))
        return Problem{Formats::tr("the file is not in the format '%1'").arg(format.name())};
    return readFrom(source, format);
} catch (const Problem& problem) {
    return problem;
}

Result<Foreign> readForeignFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, kMaxFileBytes);
    Result<Foreign> foreign = bytes ? readForeign(*bytes) : bytes.problem();
    if (!foreign)
        return foreign.problem().inFile(path);
    if (foreign->name.isEmpty())
        foreign->name = QFileInfo(path).completeBaseName();
    if (!formatWithKey(foreign->format)->hasMask)
        return foreign;
    for (const QString& suffix : {QFileInfo(path).suffix(), u"pbm"_s}) {
        const QString maskPath = maskPathOf(path.chopped(QFileInfo(path).suffix().size()) + suffix);
        if (!QFileInfo(maskPath).isFile())
            continue;
        if (const Result<> applied = applyMask(std::get<Drawing>(foreign->content), maskPath); !applied)
            return applied.problem();
        foreign->remarks +=
            Formats::tr("Transparency was taken from %1.").arg(QFileInfo(maskPath).fileName());
        break;
    }
    return foreign;
}

Result<Foreign> readImage(const QImage& image) try {
    checkPictureSize(image.width(), image.height());
    Drawing drawing;
    drawing.addFrame(image);
    return Foreign{drawing, u"png"_s};
} catch (const Problem& problem) {
    return problem;
}

QString maskPathOf(const QString& path) {
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(suffix == 0 ? path.size() : path.size() - suffix - 1, u"_mask");
}

} // namespace brick::editor::formats
