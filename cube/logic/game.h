#pragma once

#include "cube/logic/settings.h"

namespace brick {
namespace cube {

/// The rules, and the snake's own choice of moves. Time is counted in moves.
class Game {
public:
    /// A dot's age when it is ripe.
    static constexpr uint8_t kRipeAge = 12;

    explicit Game(uint32_t seed);

    /// Starts the next game. The dice roll on.
    void restart();

    /// The best-weighted of the free directions. The snake must not be trapped.
    Direction choose(const Settings& settings);
    bool canMove(Direction direction) const { return isFree(neighbour(head(), direction)); }
    void move(Direction direction);

    bool isTrapped() const { return isDeadEnd(head()); }
    bool hasWon(const Settings& settings) const { return length_ >= settings.winningLength; }

    uint8_t length() const { return length_; }
    /// From the head, at 0. At length() is the cell that the last move left, unless hasJustEaten().
    Cell segment(uint8_t index) const { return body_[index]; }
    Cell head() const { return body_[0]; }
    Direction heading() const { return heading_; }
    bool hasJustEaten() const { return hasJustEaten_; }
    /// kNoCell for a while after each meal.
    Cell dot() const { return dot_; }
    uint8_t dotAge() const { return dotAge_; }

private:
    int16_t weigh(Direction direction, const Settings& settings);
    bool isFree(Cell cell) const;
    bool isDeadEnd(Cell cell) const;
    void removeDot();
    void ageDot();
    /// From 0 to `sides` - 1.
    uint16_t roll(uint16_t sides);

    uint32_t dice_;
    Cell body_[kCellCount + 1] = {};
    uint8_t length_ = 0;
    Direction heading_ = Direction::Up;
    bool hasJustEaten_ = false;
    Cell dot_ = kNoCell;
    uint8_t dotAge_ = 0;
    uint8_t movesUntilDot_ = 0;
};

} // namespace cube
} // namespace brick
