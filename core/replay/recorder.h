#pragma once

#include "core/replay/playback.h"

namespace brick::replay {

/// Makes a replay of each game from the keys that a Machine hears. Give it to the Machine as its KeyListener,
/// and to the Phone as its observer.
class Recorder : public KeyListener, public GameObserver {
public:
    /// `pack` must outlive it, and may change.
    explicit Recorder(const PackView& pack, Starter starter = startGame) : pack_(pack), starter_(starter) {}
    virtual ~Recorder() = default;

    /// The game in play, or else the last one; none before the first.
    const std::optional<Replay>& replay() const { return replay_; }

    /// Forgets the last `steps`, and gives the game as it was then, for RecordedApp::resume(). None if there
    /// is no step to forget.
    std::optional<Record> rewind(int steps);
    /// Goes on recording from the end of `replay`, unless that cannot be played.
    void takeOver(const Replay& replay);

    void keyChanged(Key key, bool isDown) override;
    void began(const Playthrough& game) override;
    void stepped(const Playthrough& game) override;

protected:
    /// Whether the replay so far leads to `game`. If only a pause is missing for that, it is recorded.
    bool continuesInto(const Playthrough& game);
    /// Goes on recording from the end of `replay`, where the game already is.
    void adopt(Replay replay);

private:
    /// The game at the end of the replay.
    struct End {
        Record asPlayed;
        Record afterPause;
    };

    /// Goes on recording from a step of `replay`, unless that cannot be played.
    void playTo(const Replay& replay, int step);

    const PackView& pack_;
    Starter starter_;
    std::optional<Replay> replay_;
    /// Kept until the next step, since finding it takes playing the whole replay.
    std::optional<End> end_;
    Playthrough::Info info_;
    /// Since the last step. They join the replay with the next, so keys pressed in menus never do.
    std::string newKeys_;
};

} // namespace brick::replay
