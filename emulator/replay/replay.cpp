#include "emulator/replay/replay.h"

#include "support/bytes.h"

namespace brick::replay {
namespace {

/// Turns that still wait belong to the player, not to the game so far.
snake::Game withoutWaitingTurns(snake::Game game) {
    game.point(game.heading());
    return game;
}

template <class Record>
QString nameInPack(const PackView& pack, AssetKind kind, Record (PackView::*recordAt)(int) const,
                   const Record& wanted) {
    for (int index = 0; index < pack.count(kind); ++index)
        if ((pack.*recordAt)(index) == wanted)
            return toQString(pack.nameOf(kind, index));
    return {};
}

} // namespace

Origin originOf(const snake::Game& game, const PackView& pack) {
    return {toQString(pack.name()), pack.checksum(),
            nameInPack(pack, AssetKind::Mode, &PackView::mode, game.rules()),
            nameInPack(pack, AssetKind::Maze, &PackView::maze, game.setup().maze)};
}

Replay::Replay(const snake::Game& start, Origin from)
    : origin(std::move(from)), start_(withoutWaitingTurns(start)), end_(start_) {}

void Replay::step(Direction direction) {
    if (end_.isOver())
        return;
    if (direction != end_.heading())
        turns_ += Turn{steps(), direction};
    end_.point(direction);
    end_.step();
}

Replay Replay::until(int steps) const {
    Replay shorter = *this;
    shorter.end_ = gameAt(steps);
    shorter.turns_.removeIf([steps](Turn turn) { return turn.step >= steps; });
    return shorter;
}

snake::Game Replay::gameAt(int steps) const {
    snake::Game game = start_;
    auto turn = turns_.begin();
    for (int step = 0; step < std::min(steps, this->steps()); ++step) {
        if (turn != turns_.end() && turn->step == step)
            game.point((turn++)->direction);
        game.step();
    }
    return game;
}

void Replay::advance(snake::Game& game) const {
    const int step = game.steps() - start_.steps();
    const auto turn = std::ranges::lower_bound(turns_, step, {}, &Turn::step);
    if (turn != turns_.end() && turn->step == step)
        game.point(turn->direction);
    game.step();
}

bool Replay::passesThrough(const snake::Game& game) const {
    return game.setup() == start_.setup() &&
           gameAt(game.steps() - start_.steps()) == withoutWaitingTurns(game);
}

} // namespace brick::replay
