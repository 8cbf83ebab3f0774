#pragma once

// The assets of a game that is written in Lua, as they lie in an image.

#include "core/engine/geometry.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace brick {

/// A pack that has a script of this name is a game.
inline constexpr std::string_view kMainScript = "main";
/// The first is the default.
inline constexpr std::array kFrameRates{15, 30, 60};

struct ScriptView {
    /// Only the main script's counts.
    int frameRate = kFrameRates[0];
    std::string_view source;
};

/// A frame of a map's sprite, from 1; or 0 for nothing.
using MapTile = std::uint8_t;

/// A named cell, for a script to put something at.
struct MapObject {
    /// UTF-8, padded with zeros.
    std::array<char, 30> paddedName{};
    std::uint8_t column = 0;
    std::uint8_t row = 0;

    constexpr std::string_view name() const {
        return {paddedName.data(), std::size_t(std::ranges::find(paddedName, '\0') - paddedName.begin())};
    }
    constexpr Point cell() const { return {column, row}; }

    friend constexpr bool operator==(const MapObject&, const MapObject&) = default;
};

struct MapView {
    static constexpr int kLongestSide = 256;
    static constexpr int kMostTiles = 255;
    static constexpr int kMostObjects = 500;
    static constexpr int kFlagCount = 8;

    int columns = 0;
    int rows = 0;
    std::span<const MapObject> objects;
    /// Row by row.
    std::span<const MapTile> cells;
    /// A bit for each flag, indexed by MapTile. It ends at the last tile that has one.
    std::span<const std::uint8_t> flags;
    std::string_view sprite;

    constexpr Rect bounds() const { return {0, 0, columns, rows}; }
    constexpr MapTile at(Point cell) const {
        return bounds().contains(cell) ? cells[cell.y * columns + cell.x] : 0;
    }
    /// Flags are numbered from 1.
    constexpr bool hasFlag(MapTile tile, int flag) const {
        return tile < flags.size() && (flags[tile] >> (flag - 1) & 1) != 0;
    }
};

namespace image {

/// The source follows.
struct ScriptHeader {
    std::uint32_t size;
    std::uint32_t frameRate;
};

/// The parts of a MapView follow, in its order.
struct MapHeader {
    std::uint16_t columns;
    std::uint16_t rows;
    std::uint16_t objectCount;
    std::uint16_t flagCount;
    std::uint32_t spriteNameSize;
};

} // namespace image
} // namespace brick
