#pragma once

#include "core/script/script_app.h"
#include "core/shell/apps.h"
#include "core/shell/settings_app.h"

namespace brick {

/// The App that every port runs: the whole phone. It owns the Phone and the Apps, and passes keys and time to
/// the one in front. For a pack that is a game, its ScriptApp takes the place of Snake.
class Shell final : public App {
public:
    /// `pack` must be complete, and its bytes must last until the next setPack() has returned.
    Shell(Platform& platform, const PackView& pack, snake::Page first = snake::Page::Title);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override { front_->describe(scene); }
    Activity activity() const override { return front_->activity(); }
    void suspend() override;

    /// Call when Platform::battery() has changed, and then present the frame.
    void followBattery();

    void setPack(const PackView& pack);
    /// Brings the home App to the front, at `page`. A game goes to its nearest page.
    void open(snake::Page page);
    /// For a pause key: pauses a game, or goes straight on with the paused one.
    void togglePause();
    /// Brings the home App to the front, and calls its RecordedApp::resume().
    bool resume(const Record& game);

    Phone& phone() { return phone_; }
    const Phone& phone() const { return phone_; }
    snake::SnakeApp& snake() { return home_; }
    const snake::SnakeApp& snake() const { return home_; }
    /// Null unless the pack is a game.
    script::ScriptApp* script() { return script::kRunsScripts && script_ ? &*script_ : nullptr; }
    const script::ScriptApp* script() const { return script::kRunsScripts && script_ ? &*script_ : nullptr; }
    RecordedApp& recordedApp();

private:
    void goHome();
    /// Acts on what an App has asked of the Phone.
    void followRequests();

    bool isBatteryLow() const { return phone_.battery.state == Battery::State::Low; }

    Phone phone_;
    HomeApp home_;
    std::optional<SettingsApp> settings_;
    std::optional<OtherApp> other_;
    std::optional<script::ScriptApp> script_;
    App* front_ = &home_;
    /// Since the last warning of a low battery began.
    Millis sinceWarning_{};
};

} // namespace brick
