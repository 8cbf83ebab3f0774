#include "handheld/firmware/drivers/usb_serial.h"
#include "handheld/firmware/drivers/watchdog.h"
#include "handheld/firmware/session.h"

#include <utility>

namespace brick::firmware {
namespace {

using namespace std::chrono_literals;

/// A start that has lasted this long was a good one.
constexpr Instant kStableTime = 10s;
/// Holding C for this long switches any board off, whatever it runs.
constexpr Instant kTimeToHoldC = 3s;
// Without USB power:
constexpr Instant kTimeToDim = 30s;
constexpr Instant kTimeToSwitchOff = 5min;
/// From switching off. It is long enough for a computer to find a board that cannot sense USB's power.
constexpr Instant kTimeToGoDormant = 2s;

class Handheld {
public:
    Handheld();

    /// Does what is due, and gives the time at which more will be.
    Instant work();

private:
    void managePower(Instant time, bool isInUse);
    void setOn(bool isOn);

    Hardware hardware_;
    bool isAfterHang_ = watchdog::isRunning() != 0;
    /// Asked before the game starts, while the button's press can still be seen.
    bool startsDark_ = !isAfterHang_ && hardware_.power.hasStartedByItself();
    Console console_{hardware_, watchdog::unstableStarts() < watchdog::kStartWithoutPack};
    Session session_{console_, hardware_, isAfterHang_};
    KeySet keys_;
    Instant lastUse_{};
    Instant heldCUntil_ = kNever;
    bool hadUsbPower_ = false;
    bool wasDormant_ = false;
};

Handheld::Handheld() {
    // A dark start keeps the latch: letting go again would only start the board once more.
    hardware_.outputs.setOn(!startsDark_);
}

Instant Handheld::work() {
    usb::poll();
    const Instant time = now();
    console_.advanceTo(time);
    const Instant advanced = now();

    const bool hasRequest = session_.serve(time);
    hardware_.keys.setChecking(session_.mode() == link::Mode::Check);
    const KeySet before = std::exchange(keys_, hardware_.keys.poll(time));
    const KeySet pressed{std::uint16_t(keys_.bits & ~before.bits)};
    if (keys_ != before)
        heldCUntil_ = pressed.contains(Key::C) && console_.isForeground() ? time + kTimeToHoldC : kNever;

    const Instant served = now();
    // Before waking, so that the key that wakes the board does nothing else.
    console_.setKeys(keys_, session_.remoteKeys());
    managePower(time, hasRequest || !pressed.isEmpty());
    console_.setForeground(hardware_.outputs.isOn() && !session_.hasOutputs());
    if (console_.present())
        session_.noteFrameTime((advanced - time) + (now() - served));
    hardware_.outputs.poll(now());
    session_.report(keys_);

    if (wasDormant_)
        return {};
    return std::min({console_.nextEvent(), hardware_.keys.nextPoll(), hardware_.outputs.nextPoll(),
                     hardware_.power.nextPoll(), session_.nextPoll()});
}

void Handheld::managePower(Instant time, bool isInUse) {
    const Power::Event event = hardware_.power.poll(time);
    const bool hasUsbPower = Power::hasUsbPower();
    const bool isJustPlugged = !std::exchange(hadUsbPower_, hasUsbPower) && hasUsbPower;
    if (std::exchange(wasDormant_, false) || isInUse || isJustPlugged ||
        event == Power::Event::ButtonPressed) {
        lastUse_ = time;
        setOn(true);
    }
    if (hasUsbPower)
        lastUse_ = time;
    if (console_.takeSwitchOff() || event == Power::Event::ButtonHeld || event == Power::Event::BatteryFlat ||
        time >= heldCUntil_ || time - lastUse_ > kTimeToSwitchOff) {
        heldCUntil_ = kNever;
        setOn(false);
    }
    hardware_.outputs.setDimmed(time - lastUse_ > kTimeToDim);
    console_.setBattery(hardware_.power.battery());

    if (!hardware_.outputs.isOn() && time - lastUse_ > kTimeToGoDormant) {
        watchdog::unstableStarts() = 0;
        usb::setAttached(false);
        hardware_.power.sleepUntilWoken(hardware_.keys.prepareToWake());
        usb::setAttached(true);
        wasDormant_ = true;
    }
}

void Handheld::setOn(bool isOn) {
    if (hardware_.outputs.isOn() == isOn)
        return;
    session_.log(isOn ? "Switched on" : "Switched off");
    if (!isOn)
        console_.setForeground(false);
    hardware_.outputs.setOn(isOn);
    hardware_.power.holdLatch(isOn);
    lastUse_ = now();
}

} // namespace
} // namespace brick::firmware

int main() {
    using namespace brick::firmware;
    watchdog_enable(watchdog::kTimeoutMs, true);
    static Handheld handheld;
    watchdog::isRunning() = 1;
    usb::start();
    for (;;) {
        watchdog_update();
        if (now() > kStableTime)
            watchdog::unstableStarts() = 0;
        sleepUntil(handheld.work(), [] { return usb::hasWork() || KeyMatrix::hasNewPress(); });
    }
}
