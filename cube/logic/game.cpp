#include "cube/logic/game.h"

#include <string.h>

namespace brick {
namespace cube {

// The odd factor spreads seeds that lie close together. The dice would stick on 0.
Game::Game(uint32_t seed) : dice_((seed == 0 ? 1 : seed) * 0x9e3779b1U) {
    restart();
}

void Game::restart() {
    heading_ = Direction::Up;
    length_ = 2;
    body_[1] = body_[2] = roll(kSide * kSide);
    body_[0] = neighbour(body_[1], heading_);
    hasJustEaten_ = false;
    removeDot();
}

Direction Game::choose(const Settings& settings) {
    Direction best = heading_;
    int16_t bestWeight = -1000;
    for (uint8_t index = 0; index < kDirectionCount; ++index) {
        const auto direction = Direction(index);
        if (!canMove(direction))
            continue;
        const int16_t weight = weigh(direction, settings);
        if (weight > bestWeight) {
            bestWeight = weight;
            best = direction;
        }
    }
    return best;
}

int16_t Game::weigh(Direction direction, const Settings& settings) {
    const Cell cell = neighbour(head(), direction);
    const bool isNearer = dot_ != kNoCell && distance(cell, dot_) < distance(head(), dot_);
    const bool isRipe = dotAge_ >= kRipeAge;
    // It grows while a ripe dot waits, so that no personality can circle for ever.
    const uint8_t impatience = isRipe ? dotAge_ - kRipeAge : 0;

    int16_t weight = roll(8 + settings.whim + 2 * impatience);
    if (direction == heading_)
        weight += settings.straightness / 2;
    if (isNearer && isRipe)
        weight += settings.hunger / 2 + impatience / 4;
    if (isNearer && !isRipe)
        weight -= cell == dot_ ? 2 * settings.shyness : settings.shyness / 8;
    // It sees only one move ahead, which is why it sometimes loses.
    if (isDeadEnd(cell))
        weight -= settings.caution / 8;
    return weight;
}

void Game::move(Direction direction) {
    const Cell next = neighbour(head(), direction);
    memmove(body_ + 1, body_, length_);
    body_[0] = next;
    heading_ = direction;
    hasJustEaten_ = next == dot_;
    if (hasJustEaten_) {
        ++length_;
        removeDot();
    } else {
        ageDot();
    }
}

bool Game::isFree(Cell cell) const {
    return cell != kNoCell && memchr(body_, cell, length_) == nullptr;
}

bool Game::isDeadEnd(Cell cell) const {
    for (uint8_t index = 0; index < kDirectionCount; ++index)
        if (isFree(neighbour(cell, Direction(index))))
            return false;
    return true;
}

void Game::removeDot() {
    dot_ = kNoCell;
    dotAge_ = 0;
    movesUntilDot_ = 6 + roll(12);
}

void Game::ageDot() {
    if (dot_ != kNoCell) {
        dotAge_ += dotAge_ < 255 ? 1 : 0;
    } else if (movesUntilDot_ > 0) {
        --movesUntilDot_;
    } else {
        // One try a move keeps a move's time short. The cell that the tail has left is still lit.
        const Cell cell = roll(kCellCount);
        if (isFree(cell) && (cell != body_[length_] || length_ == kCellCount - 1))
            dot_ = cell;
    }
}

uint16_t Game::roll(uint16_t sides) {
    dice_ ^= dice_ << 13;
    dice_ ^= dice_ >> 17;
    dice_ ^= dice_ << 5;
    return uint16_t(dice_ >> 16) % sides;
}

} // namespace cube
} // namespace brick
