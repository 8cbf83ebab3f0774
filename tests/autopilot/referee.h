#pragma once

// Judges routes from first principles, sharing no code with the search.

#include "core/pack/maze.h"

#include <utility>
#include <vector>

namespace brick::test {

class Referee {
public:
    Referee(const Maze& maze, Edges edges) : start_(maze.start.index) {
        for (std::vector<int> waiting{start_}; !waiting.empty();) {
            const int cell = waiting.back();
            waiting.pop_back();
            if (std::exchange(isReached_[cell], true))
                continue;
            ++size_;
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                const Point to = Point{cell % 20, cell / 20} + step;
                const int next = (to.y + 9) % 9 * 20 + (to.x + 20) % 20;
                if ((edges == Edges::Wrap || kBoardBounds.contains(to)) &&
                    !maze.walls.contains(Cell::number(next))) {
                    neighbours_[cell].push_back(next);
                    waiting.push_back(next);
                }
            }
        }
    }

    bool accepts(const auto& route) const {
        std::array<bool, kCellCount> isMet{};
        const int length = int(route.size());
        for (int place = 0; place < length; ++place)
            if (std::exchange(isMet[route[place].index], true) ||
                !adjoin(route[place].index, route[(place + 1) % length].index))
                return false;
        return length == size_ && length > 2;
    }

    /// Tries every path, so it is for small mazes only.
    bool findsRoute() {
        isUsed_ = {};
        return size_ > 2 && extend(start_, 1);
    }

private:
    bool adjoin(int a, int b) const { return std::ranges::count(neighbours_[a], b) > 0; }

    bool extend(int cell, int length) {
        if (length == size_)
            return adjoin(cell, start_);
        isUsed_[cell] = true;
        const bool isFound = std::ranges::any_of(
            neighbours_[cell], [&](int next) { return !isUsed_[next] && extend(next, length + 1); });
        isUsed_[cell] = false;
        return isFound;
    }

    int start_;
    int size_ = 0;
    std::array<std::vector<int>, kCellCount> neighbours_;
    std::array<bool, kCellCount> isReached_{};
    std::array<bool, kCellCount> isUsed_{};
};

} // namespace brick::test
