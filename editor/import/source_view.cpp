#include "editor/import/source_view.h"

#include "editor/widgets/pictures.h"
#include "support/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace brick::editor {
namespace {

QImage clearImage(QSize size) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    return image;
}

QImage chartOf(const formats::Swatches& swatches) {
    const int columns = std::max(int(std::ceil(std::sqrt(1.5 * double(swatches.size())))), 1);
    QImage image = clearImage({columns, int(swatches.size() + columns - 1) / columns});
    for (int index = 0; index < swatches.size(); ++index)
        image.setPixelColor(index % columns, index / columns, toQColor(swatches[index].colour));
    return image;
}

/// The layers that were left out show faintly.
QImage chartOf(const formats::TileMap& map, const QList<int>& chosen, const QColor& colour) {
    const QList<int> all = map.visibleLayers() + chosen;
    const formats::Grid faint = map.merged(all);
    QImage image = clearImage(faint.bounds.size());
    const auto paint = [&](const formats::Grid& cells, int alpha) {
        cells.forEach([&](QPoint cell) {
            image.setPixel(cell - faint.bounds.topLeft(),
                           qRgba(colour.red(), colour.green(), colour.blue(), alpha));
        });
    };
    paint(faint, 60);
    paint(map.merged(chosen), 255);
    return image;
}

QImage chartOf(const formats::Song& song, const QColor& colour) {
    constexpr int kWidth = 600;
    constexpr int kSpareRows = 4;
    int lowest = 127;
    int highest = 0;
    double length = 1;
    for (const formats::TimedNote& note : song.notes) {
        lowest = std::min(lowest, note.pitch.value_or(lowest));
        highest = std::max(highest, note.pitch.value_or(highest));
        length += note.ms;
    }
    QImage image = clearImage({kWidth, highest - lowest + 1 + 2 * kSpareRows});
    QPainter painter(&image);
    double time = 0;
    for (const formats::TimedNote& note : song.notes) {
        if (note.pitch)
            painter.fillRect(QRectF(kWidth * time / length, highest - *note.pitch + kSpareRows,
                                    std::max(kWidth * note.ms / length - 2, 1.0), 1),
                             colour);
        time += note.ms;
    }
    painter.end();
    return image;
}

} // namespace

SourceView::SourceView() {
    setAccessibleName(tr("The file"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SourceView::showFile(const formats::ParsedFile& parsed, const formats::Fitted* fitted) {
    const formats::Choices choices = fitted != nullptr ? fitted->choices : formats::Choices();
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    cuts_ = fitted != nullptr ? fitted->cuts : QList<QRect>();
    stretches_ = std::holds_alternative<formats::SongList>(parsed.content);
    if (const auto* drawing = std::get_if<formats::Drawing>(&parsed.content))
        image_ = fitted != nullptr ? fitted->source : drawing->firstImage;
    else if (const auto* swatches = std::get_if<formats::Swatches>(&parsed.content))
        image_ = chartOf(*swatches);
    else if (const auto* map = std::get_if<formats::TileMap>(&parsed.content))
        image_ = chartOf(*map, choices.layers.value_or(QList<int>()), accent);
    else if (const auto* songList = std::get_if<formats::SongList>(&parsed.content))
        image_ = chartOf(songList->songs.value(choices.songs.value_or(QList<int>()).value(0)), accent);
    update();
}

QString SourceView::describe(const formats::ParsedFile& parsed) {
    if (const auto* drawing = std::get_if<formats::Drawing>(&parsed.content)) {
        const QString size =
            tr("%1×%2 pixels").arg(drawing->firstImage.width()).arg(drawing->firstImage.height());
        return drawing->frames.size() > 1 ? tr("%1, %2 frames").arg(size).arg(drawing->frames.size()) : size;
    }
    if (const auto* swatches = std::get_if<formats::Swatches>(&parsed.content))
        return tr("Colours: %1").arg(swatches->size());
    if (const auto* map = std::get_if<formats::TileMap>(&parsed.content); map != nullptr && map->size)
        return tr("%1×%2 tiles").arg(map->size->width()).arg(map->size->height());
    return {};
}

void SourceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintBox(painter, rect(), theme::kControlRadius, palette().color(QPalette::Dark));
    if (image_.isNull())
        return;
    const QSizeF room = size() - 2 * QSize(theme::kGap, theme::kGap);
    const double ratio = devicePixelRatioF();
    double scale = std::min(room.width() / image_.width(), room.height() / image_.height());
    // Whole device pixels keep pixel art even.
    if (scale * ratio > 1)
        scale = std::floor(scale * ratio) / ratio;
    QRectF place({}, stretches_ ? room : QSizeF(image_.size()) * scale);
    place.moveTopLeft(
        QPointF(std::floor((width() - place.width()) / 2), std::floor((height() - place.height()) / 2)));
    if (!stretches_)
        painter.fillRect(place, chequerBrush(Qt::white, 6));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !stretches_ && scale * ratio < 1);
    painter.drawImage(place, image_);
    painter.setPen(QPen(theme::colourOf(theme::Tone::Error, theme::palette(true)), 0));
    for (const QRect& cut : std::as_const(cuts_))
        if (image_.rect().contains(cut))
            painter.drawRect(
                QRectF(place.topLeft() + QPointF(cut.topLeft()) * scale, QSizeF(cut.size()) * scale));
}

} // namespace brick::editor
