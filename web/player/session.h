#pragma once

#include "core/replay/player.h"
#include "core/replay/race.h"
#include "emulator/look/pacer.h"
#include "web/player/storing_recorder.h"
#include "web/player/web_platform.h"

namespace brick::web {

/// The phone on the page. It runs the Shell, or a challenge in front of it.
class Session {
public:
    using Time = emulator::Pacer::Nanos;

    /// `platform` and the pack's bytes must outlive it.
    Session(WebPlatform& platform, const PackView& pack, Time now);

    /// Plays the time that has passed. Call it before any change.
    void advanceTo(Time now);
    /// Paints, and gives the time until it must be advanced again.
    Millis present();

    Machine& machine() { return *machine_; }
    Phone& phone() { return shell_.phone(); }
    void togglePause();

    void watch(const replay::Replay& rival);
    void race(const replay::Replay& rival);
    /// Whether a person's game is moving.
    bool isInPlay() const;
    const replay::Replay* finishedGame() const { return recorder_.finishedGame(); }

private:
    void run(App& app);
    void leaveChallenge();

    WebPlatform& platform_;
    Shell shell_;
    StoringRecorder recorder_;
    std::optional<replay::Player> player_;
    std::optional<replay::Race> race_;
    App* app_ = nullptr;
    std::optional<Machine> machine_;
    emulator::Pacer pacer_;
    Millis sincePresented_{};
};

} // namespace brick::web
