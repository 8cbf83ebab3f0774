#pragma once

#include "core/engine/machine.h"
#include "emulator/look/pacer.h"
#include "emulator/phone_source.h"

#include <QTimer>

#include <functional>

namespace brick::emulator {

/// The Qt port: runs an App by the wall clock, and sleeps between its events.
class Runner : public PhoneSource, public Platform {
    Q_OBJECT

public:
    using Hold = std::shared_ptr<void>;

    explicit Runner(Store& store, QObject* parent = nullptr);

    /// `app` must live until it is replaced. With none, the last frame stays.
    void setApp(App* app);
    App* app() const { return app_; }
    /// For every App that it runs; null for none.
    void setKeyListener(KeyListener* listener);

    /// Brings the App up to the present, lets `change` alter it, then shows the result and sets the next
    /// wake-up. Every change to an App from outside goes through here.
    void apply(const std::function<void()>& change);

    /// 1 is real time, and 0 freezes it. One owner sets this; whoever else needs time to stop takes a hold().
    void setSpeed(double speed);
    /// Time stands still for as long as any Hold lives.
    [[nodiscard]] Hold hold();
    bool isHeld() const { return holds_ > 0; }
    double speed() const { return speed_; }
    /// Jumps to the App's next event.
    void step();

    void setTraits(const Traits& traits);

    void setKey(Key key, bool isDown) override;
    void typeKey(Key key) override;
    void suspend() override;

    Store& store() override { return store_; }
    Traits traits() const override { return traits_; }

signals:
    void appChanged();
    void heldChanged(bool isHeld);
    /// A timed event has run, this long after it was due; below zero if before.
    void woke(std::chrono::microseconds lateness);

private:
    void show(const Canvas& /*frame*/) override {}
    void play(Tone tone) override;
    void setVolume(int volume) override { publishVolume(volume); }
    void setLight(const Palette& palette, int contrast) override { publishLight(palette, contrast); }
    void vibrate(Millis length) override { emit vibrated(length); }
    std::uint32_t entropy() override;

    void wake();
    void changeHolds(int change);
    void presentAndSleep();

    Store& store_;
    Traits traits_;
    App* app_ = nullptr;
    std::optional<Machine> machine_;
    QTimer timer_;
    double speed_ = 1;
    int holds_ = 0;
    Pacer pacer_;
    KeyListener* listener_ = nullptr;
    bool isBusy_ = false;
};

} // namespace brick::emulator
