#pragma once

#include "core/engine/machine.h"
#include "emulator/phone_source.h"

#include <QTimer>

#include <functional>

namespace brick::emulator {

/// The Qt port: runs an App by the wall clock, and sleeps between its events.
class Runner : public PhoneSource, public Platform {
    Q_OBJECT

public:
    explicit Runner(Store& store, QObject* parent = nullptr);

    /// `app` must live until it is replaced. With none, the last frame stays.
    void setApp(App* app);
    App* app() const { return app_; }

    /// Brings the App up to the present, lets `change` alter it, then shows the result and sets the next
    /// wake-up. Every change to an App from outside goes through here.
    void apply(const std::function<void()>& change);

    /// 1 is real time, and 0 freezes it.
    void setSpeed(double speed);
    double speed() const { return speed_; }
    /// Jumps to the App's next event.
    void step();

    void setTraits(const Traits& traits);

    void setKey(Key key, bool isDown) override;
    void suspend() override;

    Store& store() override { return store_; }
    Traits traits() const override { return traits_; }

signals:
    /// A timed event has run, this long after it was due; below zero if before.
    void woke(std::chrono::microseconds lateness);

private:
    using Nanos = std::chrono::nanoseconds;

    void show(const Canvas& /*frame*/) override {}
    void play(Tone tone) override;
    void setVolume(int volume) override { publishVolume(volume); }
    void setLight(const Palette& palette, int contrast) override { publishLight(palette, contrast); }
    void vibrate(Millis length) override { emit vibrated(length); }
    std::uint32_t entropy() override;

    void wake();
    void readClock();
    void advance(Millis atLeast);
    void presentAndSleep();

    Store& store_;
    Traits traits_;
    App* app_ = nullptr;
    std::optional<Machine> machine_;
    QTimer timer_;
    double speed_ = 1;
    Nanos lastReading_{};
    /// Time that has passed but that the App has not been given. Carrying it over is what prevents drift.
    Nanos owed_{};
    bool isBusy_ = false;
};

} // namespace brick::emulator
