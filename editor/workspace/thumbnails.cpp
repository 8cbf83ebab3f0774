#include "editor/workspace/thumbnails.h"

#include "editor/maze/maze_overlay.h"
#include "editor/tune/roll.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/pictures.h"

namespace brick::editor {
namespace {

QIcon thumbnail(const Picture& picture, const Palette& colours) {
    return untinted(tileOf(imageOf(picture, colours), kThumbnailSize, toQColor(colours.paper)));
}

QIcon thumbnail(const Maze& maze, const Palette& colours) {
    Picture picture = outlineOf(maze);
    picture.set(maze.start.point(), Pixel(int(Pixel::Ink) / 2));
    return thumbnail(picture, colours);
}

QIcon thumbnail(const SpriteArt& art, const Palette& colours) {
    // An animation often starts from nothing, and a font from a space.
    const FrameLayout layout = infoOf(art.role).layout;
    const qsizetype frame =
        layout == FrameLayout::Animation && infoOf(art.role).width == 0
            ? art.frames.size() / 2
            : std::max({art.characters.indexOf(u'A'), art.characters.indexOf(u'3'), qsizetype(0)});
    return thumbnail(art.frames[frame], colours);
}

QIcon thumbnail(const Palette& palette, const Palette& /*colours*/) {
    const bool isColoured = palette.colouring == Colouring::Coloured;
    QImage image(10, 5, QImage::Format_RGB32);
    image.fill(toQColor(palette.paper));
    for (const QPoint dot : {QPoint(1, 3), {2, 3}, {3, 3}, {3, 2}, {3, 1}, {4, 1}, {5, 1}, {6, 1}})
        image.setPixelColor(dot, toQColor(!isColoured    ? palette.ink
                                          : dot.y() == 1 ? palette.gradientStart
                                                         : palette.gradientEnd));
    image.setPixelColor(8, 1, toQColor(isColoured ? palette.accent : palette.ink));
    return untinted(tileOf(image, kThumbnailSize, toQColor(palette.paper)));
}

QIcon thumbnail(const Melody& melody, const Palette& colours) {
    const Roll roll = Roll::of(melody.notes);
    Picture picture(kBoardWidth, kBoardHeight, Pixel::Paper);
    if (roll.notes.isEmpty())
        return thumbnail(picture, colours);
    const auto [lowest, highest] = std::ranges::minmax(roll.notes, {}, &PlacedNote::pitch);
    const int span = highest.pitch - lowest.pitch;
    for (const PlacedNote& note : roll.notes) {
        const int y =
            span == 0 ? kBoardHeight / 2 : 1 + (highest.pitch - note.pitch) * (kBoardHeight - 3) / span;
        const auto column = [&](qint64 tick) { return int(1 + tick * (kBoardWidth - 2) / roll.end()); };
        for (int x = column(note.start); x <= column(note.end() - 1); ++x)
            picture.set({x, y}, Pixel::Ink);
    }
    return thumbnail(picture, colours);
}

QIcon thumbnail(const Script& /*script*/, const Palette& /*colours*/) {
    return icon("script");
}

QIcon thumbnail(const GameMap& map, const Palette& colours) {
    Picture picture(map.columns, map.rows, Pixel::Paper);
    forEachPoint(map.bounds(),
                 [&](Point cell) { picture.set(cell, map.at(cell) == 0 ? Pixel::Paper : Pixel::Ink); });
    return thumbnail(picture, colours);
}

QIcon thumbnail(const Rules& /*rules*/, const Palette& /*colours*/) {
    return icon("mode");
}

QIcon thumbnail(const Personality& /*personality*/, const Palette& /*colours*/) {
    return icon("personality");
}

QIcon thumbnail(const CubeDesign& /*cube*/, const Palette& /*colours*/) {
    return icon("cube");
}

QIcon thumbnail(const Stage& /*stage*/, const Palette& /*colours*/) {
    return icon("start");
}

QIcon thumbnail(const Campaign& /*campaign*/, const Palette& /*colours*/) {
    return icon("campaign");
}

} // namespace

QIcon thumbnailOf(const Pack& pack, AssetId asset, const Palette& colours) {
    if (asset.kind == AssetKind::Stage)
        if (const auto maze = indexOf(pack, AssetKind::Maze, pack.stages[asset.index].content.maze))
            asset = {AssetKind::Maze, *maze};
    QIcon drawn = icon("pack");
    visitList(pack, asset.kind,
              [&](const auto& assets) { drawn = thumbnail(assets[asset.index].content, colours); });
    return drawn;
}

} // namespace brick::editor
