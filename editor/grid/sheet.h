#pragma once

#include "core/pack/tiles.h"
#include "pack/game_assets.h"
#include "pack/picture.h"

namespace brick::editor {

/// A cell with a heading that travels with the cells around it: a maze's start.
struct Marker {
    Point at;
    Direction heading = Direction::Right;

    friend bool operator==(Marker, Marker) = default;
};

/// On a maze's sheet each tile is an ink of its own, beyond a sprite's shades. So every tool carries tiles.
constexpr Pixel inkOf(Tile tile) {
    return tile == Tile::Floor ? Pixel::Paper : Pixel(kTileCount + int(tile));
}
/// Floor for any shade.
constexpr Tile tileOf(Pixel ink) {
    return int(ink) < kTileCount ? Tile::Floor : Tile(int(ink) - kTileCount);
}
/// One-way cells and patrollers turn with the cells around them.
Pixel transformedInk(Pixel ink, Transform transform);

/// What the grid tools work on: a sprite's frame, or a maze with ink for walls.
struct Sheet {
    Picture picture;
    std::optional<Marker> marker;
    /// Each Pixel is then the number of a tile, which means nothing to the sheet.
    bool isMap = false;

    Rect bounds() const { return picture.bounds(); }

    /// `area` must lie within bounds().
    Sheet copied(Rect area) const;
    /// What falls outside is dropped. The piece's marker moves this sheet's, if both have one.
    Sheet pasted(const Sheet& piece, Point at) const;
    Sheet filled(Rect area, Pixel pixel) const;
    Sheet transformed(Transform transform) const;
    /// What leaves by one edge comes in at the other.
    Sheet shifted(Point offset) const;
    /// Swaps light for dark. Where `blank` is transparent and no paper is used, it swaps ink for that.
    Sheet inverted(Pixel blank) const;

    /// A line for each row, in the symbols of pack files.
    QString toText() const;
    /// None unless the text is rows of such symbols. Short rows are padded with `blank`. With `hasTiles`, the
    /// tiles' symbols count too, and go before the greys.
    static std::optional<Sheet> fromText(const QString& text, Pixel blank, bool hasTiles = false);

    static Sheet ofTiles(const GameMap& map);
    static std::optional<Sheet> fromTileText(const QString& text);
    GameMap toTiles() const;

    friend bool operator==(const Sheet&, const Sheet&) = default;
};

template <class Visit>
void forEachPoint(Rect area, Visit&& visit) {
    for (int y = area.y; y <= area.bottom(); ++y)
        for (int x = area.x; x <= area.right(); ++x)
            visit(Point{x, y});
}

/// The heading closest to `offset`, which must not be zero.
Direction directionOf(Point offset);

} // namespace brick::editor
