#include "core/replay/playback.h"

#include "core/snake/snake_playthrough.h"

#include <utility>

namespace brick::replay {

std::shared_ptr<Playthrough> startGame(const Replay& replay, const PackView& pack) {
    if (replay.app == script::kAppId && script::isGame(pack)) {
        const auto start = script::Start::fromRecord(replay.start);
        return start ? std::make_shared<script::Game>(pack, *start) : nullptr;
    }
    const auto game = replay.app == snake::kAppId ? snake::Game::load(replay.start) : std::nullopt;
    return game ? std::make_shared<snake::SnakePlaythrough>(pack, *game) : nullptr;
}

Playback::Playback(const Replay& replay, const PackView& pack, Starter starter)
    : replay_(replay), pack_(pack), starter_(starter) {
    restart();
}

Playback::Playback(const Replay& replay, script::Game& game)
    : replay_(replay), pack_(game.world().pack), starter_(startGame), game_(std::shared_ptr<void>(), &game),
      machine_(game) {
    for (; position_ < game.progress().steps; ++position_)
        played_ = replay.keys.find(kStep, played_) + 1;
    // The Machine passes on a release only if it has seen the press. The game ignores the second press.
    for (int key = 0; key < kKeyCount; ++key)
        machine_->setKey(Key(key), game.world().input.down.contains(Key(key)));
}

void Playback::restart() {
    game_ = starter_(replay_, pack_);
    if (game_)
        machine_.emplace(*game_);
    played_ = 0;
    position_ = 0;
}

bool Playback::press(std::string_view symbols) {
    char only = 0;
    for (const char symbol : symbols) {
        const char prefix = std::exchange(only, 0);
        if (const std::size_t key = kKeySymbols.find(symbol); key != std::string_view::npos) {
            if (prefix != kRelease)
                machine_->setKey(Key(key), true);
            if (prefix != kPress)
                machine_->setKey(Key(key), false);
        } else if (symbol == kPress || symbol == kRelease) {
            only = symbol;
        } else if (symbol == kPause) {
            pause();
        } else {
            return false;
        }
    }
    return true;
}

bool Playback::step() {
    const std::string_view keys = replay_.keys;
    const std::size_t next = keys.find(kStep, played_);
    if (next == std::string_view::npos || game_->untilNextEvent() == kForever ||
        !press(keys.substr(played_, next - played_)))
        return false;
    machine_->step();
    played_ = next + 1;
    ++position_;
    return true;
}

void Playback::seek(int position) {
    if (position < position_)
        restart();
    while (position_ < position && step()) {
    }
}

Replay Playback::soFar() const {
    const Playthrough::Info info = game_->info();
    Replay shorter = replay_;
    shorter.keys.resize(played_);
    shorter.seed = info.seed;
    shorter.level = info.level;
    shorter.steps = position_;
    shorter.score = game_->progress().score;
    shorter.isOver = game_->progress().isOver;
    return shorter;
}

} // namespace brick::replay
