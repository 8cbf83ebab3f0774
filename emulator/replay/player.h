#pragma once

#include "core/engine/app.h"
#include "core/engine/platform.h"
#include "core/engine/tune_player.h"
#include "core/pack/pack_view.h"
#include "emulator/replay/replay.h"

#include <functional>

namespace brick::replay {

/// An App that shows a replay. Navi and 5 play and pause, 4 and 6 move by a step, 2 and 8 by twenty, and C
/// dismisses it.
class Player final : public App {
public:
    /// `pack` must outlive it. `onChange` is called when the position changes, or playing starts or stops.
    Player(Platform& platform, const PackView& pack, Replay replay, std::function<void()> onChange);

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override;

    const Replay& replay() const { return replay_; }
    int position() const { return game_.steps() - replay_.start().steps(); }
    void seek(int position);
    bool isDismissed() const { return isDismissed_; }
    bool isPlaying() const { return untilStep_ != kForever; }
    /// Playing from the end starts again.
    void setPlaying(bool plays);

private:
    void sound(Millis elapsed);

    Platform& platform_;
    const PackView& pack_;
    Replay replay_;
    std::function<void()> onChange_;
    snake::Game game_;
    TunePlayer tunes_;
    Millis untilStep_ = kForever;
    bool isDismissed_ = false;
};

} // namespace brick::replay
