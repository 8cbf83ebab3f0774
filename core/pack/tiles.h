#pragma once

// What a cell of a maze can hold, other than a wall. docs/stages.md gives the rules.

#include "core/pack/grid.h"

#include <string_view>

namespace brick {

/// The values are stored, in four bits each.
enum class Tile : std::uint8_t {
    Floor,
    Food,
    Exit,
    Key,
    Door,
    PortalA,
    PortalB,
    PortalC,
    /// These four are in the order of Direction.
    OneWayRight,
    OneWayDown,
    OneWayLeft,
    OneWayUp,
    /// The first starts open and the second shut.
    ShutterX,
    ShutterY,
    PatrollerAcross,
    PatrollerDown
};

/// As in a maze's text, indexed by Tile.
inline constexpr std::string_view kTileSymbols = ".*EkDabc6842xypq";
inline constexpr int kTileCount = int(kTileSymbols.size());
inline constexpr std::array kPortals{Tile::PortalA, Tile::PortalB, Tile::PortalC};

constexpr bool isPortal(Tile tile) {
    return tile >= Tile::PortalA && tile <= Tile::PortalC;
}
constexpr bool isShutter(Tile tile) {
    return tile == Tile::ShutterX || tile == Tile::ShutterY;
}
constexpr bool isPatroller(Tile tile) {
    return tile >= Tile::PatrollerAcross;
}
/// Whether the cell is plain floor once what began on it has gone.
constexpr bool isFloor(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Food || tile == Tile::Key || isPatroller(tile);
}
constexpr Tile oneWay(Direction direction) {
    return Tile(int(Tile::OneWayRight) + int(direction));
}
/// The only heading with which a one-way cell can be entered; none for other tiles.
constexpr std::optional<Direction> wayOf(Tile tile) {
    if (tile < Tile::OneWayRight || tile > Tile::OneWayUp)
        return std::nullopt;
    return Direction(int(tile) - int(Tile::OneWayRight));
}

/// A tile for each cell of the board.
struct Tiles {
    /// Two cells a byte, the earlier in the low half.
    std::array<std::uint8_t, kCellCount / 2> bytes{};

    constexpr Tile operator[](Cell cell) const { return Tile(bytes[cell.index / 2] >> shiftOf(cell) & 15); }
    constexpr void set(Cell cell, Tile tile) {
        std::uint8_t& byte = bytes[cell.index / 2];
        byte = std::uint8_t((byte & ~(15 << shiftOf(cell))) | int(tile) << shiftOf(cell));
    }
    /// Calls `visit(cell, tile)` for all but Floor, in reading order.
    constexpr void forEach(auto&& visit) const {
        for (int index = 0; index < kCellCount; ++index)
            if (const Cell cell = Cell::number(index); (*this)[cell] != Tile::Floor)
                visit(cell, (*this)[cell]);
    }
    constexpr CellSet cellsOf(Tile wanted) const {
        CellSet cells;
        forEach([&](Cell cell, Tile tile) {
            if (tile == wanted)
                cells.insert(cell);
        });
        return cells;
    }

    friend constexpr bool operator==(const Tiles&, const Tiles&) = default;

private:
    static constexpr int shiftOf(Cell cell) { return cell.index % 2 * 4; }
};

} // namespace brick
