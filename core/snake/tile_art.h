#pragma once

// How tiles look, on the phone and in the editor.

#include "core/engine/painter.h"
#include "core/engine/scene.h"
#include "core/pack/pack_view.h"
#include "core/snake/position.h"

namespace brick::snake {

/// The sprite of a tile that is shut, or still there. `tile` must not be Floor.
constexpr SpriteRole roleOf(Tile tile) {
    using enum SpriteRole;
    constexpr std::array<SpriteRole, kTileCount> kRoles{
        Spare,  PlacedFood, Exit,   Key,    Door,    PortalA, PortalB,   PortalC,
        OneWay, OneWay,     OneWay, OneWay, Shutter, Shutter, Patroller, Patroller};
    return kRoles[int(tile)];
}

/// Which of the palette's colours it takes.
constexpr Scene::Mark markOf(Tile tile) {
    constexpr std::array<std::uint8_t, kTileCount> kSpots{0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5};
    return tile == Tile::Food ? Scene::Mark{Scene::Slot::Accent}
                              : Scene::Mark{Scene::Slot::Spot, kSpots[int(tile)]};
}

/// The art points right, and is turned for a one-way cell that does not.
inline void drawTile(const Painter& painter, const PackView& pack, Tile tile, SpriteRole role, int frame,
                     Point at) {
    painter.sprite(pack.sprite(role), frame, at,
                   derivationOf(FrameLayout::Headings, int(wayOf(tile).value_or(Direction::Right))));
}

/// An open shutter warns for this many moves.
inline constexpr int kShutterWarningMoves = 3;

/// Calls `visit(cell, tile, role)` for each tile as it is now, but for those under the snake.
void forEachTileInSight(const Maze& maze, const Position& position, auto&& visit) {
    maze.tiles.forEach([&](Cell cell, Tile tile) {
        const bool isGone =
            isFloor(tile) && !position.placedFood.contains(cell) && !position.keys.contains(cell);
        if (isGone || position.body.covers(cell))
            return;
        SpriteRole role = roleOf(tile);
        if (tile == Tile::Exit && position.isShut(cell))
            role = SpriteRole::ShutExit;
        else if (tile == Tile::Door && !position.isShut(cell))
            role = SpriteRole::OpenDoor;
        else if (isShutter(tile) && !position.isShut(cell))
            role = position.untilShuttersMove() <= kShutterWarningMoves ? SpriteRole::ClosingShutter
                                                                        : SpriteRole::OpenShutter;
        visit(cell, tile, role);
    });
    for (const auto& patroller : position.patrols.all())
        visit(patroller.cell, Tile::PatrollerAcross, SpriteRole::Patroller);
}

} // namespace brick::snake
