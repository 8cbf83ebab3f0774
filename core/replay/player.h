#pragma once

#include "core/engine/tune_player.h"
#include "core/replay/playback.h"
#include "core/script/voice.h"

#include <functional>

namespace brick::replay {

/// An App that shows a replay. Navi and 5 play and pause, 4 and 6 move by a step, 2 and 8 by twenty, and C
/// dismisses it.
class Player final : public App {
public:
    /// `replay` must be valid, and `pack` must outlive this. `onChange` is called when the position changes,
    /// or playing starts or stops.
    Player(
        Platform& platform, const PackView& pack, Replay replay, std::function<void()> onChange = [] {});
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override {
        return std::min({untilStep_, tunes_.untilNextTone(), voice_.untilNextEvent()});
    }
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override { playback_.game().draw(canvas); }
    void describe(Scene& scene) const override;
    Activity activity() const override { return Activity::Replay; }

    const Replay& replay() const { return replay_; }
    Replay soFar() const { return playback_.soFar(); }
    int position() const { return playback_.position(); }
    void seek(int position);
    bool isDismissed() const { return isDismissed_; }
    bool isPlaying() const { return untilStep_ != kForever; }
    /// Playing from the end starts again.
    void setPlaying(bool plays);

private:
    void advanceTunes(Millis elapsed);

    Platform& platform_;
    const PackView& pack_;
    Replay replay_;
    Playback playback_;
    std::function<void()> onChange_;
    TunePlayer tunes_;
    script::Voice voice_{platform_};
    Millis untilStep_ = kForever;
    bool isDismissed_ = false;
};

} // namespace brick::replay
