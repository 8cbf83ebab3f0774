#include "editor/sprite/frame_strip.h"

#include "editor/sprite/sprite_edits.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/pictures.h"

#include <QPainter>
#include <QScrollBar>

namespace brick::editor {
namespace {

constexpr int kFrameTileHeight = 48;

QIcon frameThumbnail(const Picture& frame, const Palette& colours, QSize size, bool isLinked) {
    QPixmap tile = tileOf(imageOf(frame, colours), size, toQColor(colours.paper));
    if (isLinked) {
        const QRect badge(size.width() - 18, size.height() - 18, 18, 18);
        QPainter painter(&tile);
        painter.fillRect(badge, Qt::white);
        icon("derive", Qt::black).paint(&painter, badge.adjusted(1, 1, -1, -1));
    }
    return untinted(tile);
}

} // namespace

FrameStrip::FrameStrip() {
    setAccessibleName(tr("Frames"));
    setViewMode(IconMode);
    setFlow(LeftToRight);
    setWrapping(false);
    setMovement(Static);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(4);
    setFixedHeight(kFrameTileHeight + fontMetrics().height() + horizontalScrollBar()->sizeHint().height() +
                   20);
}

void FrameStrip::showFrames(const SpriteArt& art, const Palette& colours, int current) {
    const QSignalBlocker silence(this);
    const Rect bounds = art.frames.first().bounds();
    if (colours != colours_ || bounds != shown_.value(0).bounds() || hasFourSides(infoOf(art.role).layout))
        shown_.clear();
    setIconSize(
        {std::clamp(kFrameTileHeight * bounds.width / bounds.height, kFrameTileHeight, 2 * kFrameTileHeight),
         kFrameTileHeight});
    while (count() > art.frames.size())
        delete item(count() - 1);
    for (int frame = 0; frame < art.frames.size(); ++frame) {
        QListWidgetItem* entry = frame < count() ? item(frame) : new QListWidgetItem(this);
        const bool isLinked = isDerived(art, frame);
        entry->setText(labelOf(art, frame));
        entry->setToolTip(isLinked ? tr("Follows the first frame until you draw on it") : QString());
        if (frame >= shown_.size() || shown_[frame] != art.frames[frame])
            entry->setIcon(frameThumbnail(art.frames[frame], colours, iconSize(), isLinked));
    }
    shown_ = art.frames;
    colours_ = colours;
    setCurrentRow(current);
}

QString FrameStrip::labelOf(const SpriteArt& art, int frame) {
    switch (infoOf(art.role).layout) {
    case FrameLayout::Headings:
        return std::array{tr("Right"), tr("Down"), tr("Left"), tr("Up")}[frame];
    case FrameLayout::Corners:
        return std::array{tr("Top left"), tr("Top right"), tr("Bottom right"), tr("Bottom left")}[frame];
    case FrameLayout::Glyphs:
        return art.characters[frame] == u' ' ? tr("Space") : art.characters[frame];
    default:
        return QString::number(frame + 1);
    }
}

} // namespace brick::editor
