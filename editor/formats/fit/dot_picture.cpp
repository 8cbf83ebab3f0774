#include "editor/formats/fit/dot_picture.h"

#include "editor/formats/fit/fitters.h"
#include "support/literals.h"

namespace brick::editor::formats {

DotPicture::DotPicture(const Drawing& source, Fitted& fitted)
    : drawing(source), converter(source, fitted.choices),
      zoom(chosenOr(fitted.choices.zoom, [&] { return proposedZoom(source); })),
      size(source.firstImage.width() / zoom, source.firstImage.height() / zoom) {
    if (size.isEmpty())
        refuse(Formats::tr("the picture is smaller than one dot at this zoom"));
    if (zoom > 1)
        fitted.remarks += Formats::tr("Every %1 pixels were taken as one dot, which gives %2.")
                              .arg(sizeText({zoom, zoom}), sizeText(size));
    if (drawing.hasFaintPixels)
        fitted.remarks += Formats::tr("Its faintest pixels became transparent.");
    if (converter.isLossless())
        return;
    const std::array sentences{Formats::tr("Its shades were parted into ink and paper."),
                               Formats::tr("Its shades were dithered."),
                               Formats::tr("Its shades were rounded to the nearest greys.")};
    fitted.remarks += sentences[int(*fitted.choices.shading)];
}

QList<int> DotPicture::statedNumbers(QLatin1String key) const {
    QList<int> numbers;
    for (const QString& word : drawing.firstImage.text(key).split(u' ', Qt::SkipEmptyParts))
        numbers += word.toUShort();
    return numbers;
}

std::optional<QSize> DotPicture::statedFrameSize() const {
    const QList<int> stated = statedNumbers(kFrameKey);
    const QSize frame(stated.value(0), stated.value(1));
    return stated.size() == 2 && isTiledBy(size, frame) ? std::optional(frame) : std::nullopt;
}

Picture DotPicture::render(qsizetype frame, QRect from, QRect to, QSize whole) const {
    QImage dots(whole, QImage::Format_Grayscale8);
    dots.fill(uint(Drawing::kClear));
    const QRect shown = to & QRect({}, whole);
    const auto edgeOf = [&](QPoint dot) {
        return QPoint(from.x() + (dot.x() - to.x()) * from.width() / to.width(),
                      from.y() + (dot.y() - to.y()) * from.height() / to.height()) *
               zoom;
    };
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const QRect area(edgeOf({x, y}), edgeOf({x + 1, y + 1}) - QPoint(1, 1));
            dots.scanLine(y)[x] = meanOf(drawing.frames[frame], area);
        }
    }
    return converter.pictureOf(dots);
}

QString sizeText(QSize size) {
    return u"%1×%2"_s.arg(size.width()).arg(size.height());
}

QSize scaledInto(QSize size, QSize slot, Fitted& fitted) {
    if (fitsWithin(size, slot))
        return size;
    const QSize scaled = size.scaled(slot, Qt::KeepAspectRatio).expandedTo({1, 1});
    fitted.remarks += Formats::tr("It was scaled down from %1 to %2.").arg(sizeText(size), sizeText(scaled));
    return scaled;
}

} // namespace brick::editor::formats
