#pragma once

// The 20x9 grid that mazes are drawn on and games are played on.

#include "core/engine/geometry.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace brick {

inline constexpr int kBoardWidth = 20;
inline constexpr int kBoardHeight = 9;
inline constexpr int kCellCount = kBoardWidth * kBoardHeight;
inline constexpr Rect kBoardBounds{0, 0, kBoardWidth, kBoardHeight};

/// In clockwise order.
enum class Direction : std::uint8_t { Right, Down, Left, Up };
inline constexpr std::array kDirections{Direction::Right, Direction::Down, Direction::Left, Direction::Up};

constexpr Direction clockwise(Direction direction) {
    return Direction((int(direction) + 1) & 3);
}
constexpr Direction opposite(Direction direction) {
    return Direction((int(direction) + 2) & 3);
}
constexpr Direction anticlockwise(Direction direction) {
    return Direction((int(direction) + 3) & 3);
}
constexpr bool isHorizontal(Direction direction) {
    return (int(direction) & 1) == 0;
}
constexpr Point offsetOf(Direction direction) {
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;
    return isHorizontal(direction) ? Point{sign, 0} : Point{0, sign};
}

enum class Edges : std::uint8_t { Wrap, Deadly };

struct Cell {
    /// In reading order.
    std::uint8_t index = 0;

    static constexpr Cell at(int x, int y) { return {std::uint8_t(y * kBoardWidth + x)}; }
    static constexpr Cell number(int index) { return {std::uint8_t(index)}; }

    constexpr int x() const { return index % kBoardWidth; }
    constexpr int y() const { return index / kBoardWidth; }
    constexpr Point point() const { return {x(), y()}; }

    friend constexpr bool operator==(Cell, Cell) = default;
};

namespace detail {

struct Exit {
    Cell to;
    bool wraps = false;
};

inline constexpr auto kExits = [] {
    std::array<std::array<Exit, 4>, kCellCount> exits{};
    for (int index = 0; index < kCellCount; ++index) {
        for (const Direction direction : kDirections) {
            const Point to = Cell::number(index).point() + offsetOf(direction);
            exits[index][int(direction)] = {
                Cell::at((to.x + kBoardWidth) % kBoardWidth, (to.y + kBoardHeight) % kBoardHeight),
                !kBoardBounds.contains(to)};
        }
    }
    return exits;
}();

} // namespace detail

/// The next cell, round the edge if need be.
constexpr Cell wrappedNeighbour(Cell cell, Direction direction) {
    return detail::kExits[cell.index][int(direction)].to;
}

/// The next cell, unless `cell` is at that edge of the grid.
constexpr std::optional<Cell> neighbour(Cell cell, Direction direction) {
    const detail::Exit& exit = detail::kExits[cell.index][int(direction)];
    return exit.wraps ? std::nullopt : std::optional(exit.to);
}

struct CellSet {
    /// Bit `index % 32` of word `index / 32`.
    std::array<std::uint32_t, (kCellCount + 31) / 32> words{};

    constexpr bool contains(Cell cell) const { return (words[cell.index / 32] >> cell.index % 32 & 1) != 0; }
    constexpr void insert(Cell cell) { words[cell.index / 32] |= 1U << cell.index % 32; }
    constexpr void erase(Cell cell) { words[cell.index / 32] &= ~(1U << cell.index % 32); }

    constexpr bool isEmpty() const { return *this == CellSet(); }
    constexpr int size() const {
        int count = 0;
        for (const std::uint32_t word : words)
            count += std::popcount(word);
        return count;
    }

    /// Visits the cells in reading order.
    template <class Visit>
    constexpr void forEach(Visit&& visit) const {
        for (int word = 0; word < int(words.size()); ++word)
            for (std::uint32_t bits = words[word]; bits != 0; bits &= bits - 1)
                visit(Cell::number(32 * word + std::countr_zero(bits)));
    }

    friend constexpr CellSet operator|(CellSet a, const CellSet& b) {
        for (std::size_t word = 0; word < a.words.size(); ++word)
            a.words[word] |= b.words[word];
        return a;
    }
    /// The cells of `a` that are not in `b`.
    friend constexpr CellSet operator-(CellSet a, const CellSet& b) {
        for (std::size_t word = 0; word < a.words.size(); ++word)
            a.words[word] &= ~b.words[word];
        return a;
    }
    friend constexpr bool operator==(const CellSet&, const CellSet&) = default;
};

} // namespace brick
