#include "web/player/session.h"

#include <utility>

namespace brick::web {

Session::Session(WebPlatform& platform, const PackView& pack, Time now)
    : platform_(platform), shell_(platform, pack), recorder_(shell_.phone().pack(), platform.store()) {
    // Challenges are Snake's.
    if (shell_.script() == nullptr)
        shell_.phone().observer = &recorder_;
    pacer_.restart(now);
    run(shell_);
}

void Session::run(App& app) {
    app_ = &app;
    machine_.emplace(app, platform_).setKeyListener(&recorder_);
}

void Session::advanceTo(Time now) {
    const Millis elapsed = pacer_.take(now);
    sincePresented_ += elapsed;
    machine_->advance(elapsed);
}

Millis Session::present() {
    if (player_ && player_->isDismissed())
        leaveChallenge();
    machine_->present();
    Scene scene;
    if (platform_.display.palette().colouring == Colouring::Coloured)
        app_->describe(scene);
    const Millis untilPicture =
        platform_.display.update(machine_->frame(), scene, std::exchange(sincePresented_, {}));
    // Each picture costs the browser a whole frame, so one that would hardly be seen is left out.
    constexpr Millis kShortestPicture{20};
    const Millis untilEvent = machine_->untilNextEvent();
    return untilPicture < untilEvent - kShortestPicture ? untilPicture : untilEvent;
}

void Session::togglePause() {
    if (player_ || (race_ && race_->isOn()))
        app_->handle({Key::Navi});
    else
        shell_.togglePause();
}

void Session::leaveChallenge() {
    run(shell_);
    player_.reset();
    race_.reset();
    shell_.open(snake::Page::MainMenu);
}

void Session::watch(const replay::Replay& rival) {
    leaveChallenge();
    player_.emplace(platform_, phone().pack(), rival).setPlaying(true);
    run(*player_);
}

void Session::race(const replay::Replay& rival) {
    leaveChallenge();
    run(race_.emplace(shell_, rival));
}

bool Session::isInPlay() const {
    if (const script::ScriptApp* game = shell_.script())
        return game->isInPlay();
    Scene scene;
    shell_.describe(scene);
    return shell_.snake().showsGame() && scene.stepTime > Millis::zero();
}

} // namespace brick::web
