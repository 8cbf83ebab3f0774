#pragma once

#include "core/engine/machine.h"
#include "core/replay/replay.h"
#include "core/script/game.h"

#include <memory>

namespace brick::replay {

/// Makes the game at a replay's start; null if that is damaged, or of an App that it does not know.
using Starter = std::shared_ptr<Playthrough> (*)(const Replay& replay, const PackView& pack);

/// The Starter for the phone's own Apps.
std::shared_ptr<Playthrough> startGame(const Replay& replay, const PackView& pack);

/// Plays a replay's keys into a Machine of its own, a step at a time.
class Playback {
public:
    /// `replay` and `pack` must outlive it.
    Playback(const Replay& replay, const PackView& pack, Starter starter = startGame);
    /// Plays on in a game that another owns, and that is at some step of `replay`. It cannot go back.
    Playback(const Replay& replay, script::Game& game);

    /// False if the start could not be read. Nothing else may then be called.
    bool isValid() const { return game_ != nullptr; }
    const Playthrough& game() const { return *game_; }
    /// In steps from the start.
    int position() const { return position_; }
    /// How much of Replay::keys lies before here.
    std::size_t keysPlayed() const { return played_; }

    /// False once the keys or the game have ended, or at a symbol that means nothing.
    bool step();
    /// Goes as near to `position` as it can.
    void seek(int position);
    /// What kPause stands for.
    void pause() { machine_->suspend(); }

    /// The replay up to here.
    Replay soFar() const;

private:
    void restart();
    bool press(std::string_view symbols);

    const Replay& replay_;
    const PackView& pack_;
    Starter starter_;
    std::shared_ptr<Playthrough> game_;
    std::optional<Machine> machine_;
    std::size_t played_ = 0;
    int position_ = 0;
};

} // namespace brick::replay
