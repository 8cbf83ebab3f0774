#include "handheld/firmware/drivers/chip_flash.h"
#include "handheld/firmware/drivers/key_matrix.h"
#include "handheld/firmware/drivers/usb_serial.h"
#include "handheld/firmware/drivers/watchdog.h"
#include "handheld/firmware/session.h"

#include <utility>

namespace brick::firmware {
namespace {

using namespace std::chrono_literals;

/// A start that has lasted this long was a good one.
constexpr Instant kStableTime = 10s;
// Without a computer on the cable:
constexpr Instant kTimeToDim = 30s;
constexpr Instant kTimeToSwitchOff = 5min;

class Handheld {
public:
    /// Does what is due, and gives the time at which more will be.
    Instant work();

private:
    void managePower(Instant time, bool isInUse);
    void setOn(bool isOn);

    Power power_;
    ChipFlash flash_;
    Outputs outputs_;
    KeyMatrix matrix_;
    Console console_{outputs_, flash_, watchdog::unstableStarts() < watchdog::kStartWithoutPack};
    Session session_{console_, outputs_, power_, flash_, watchdog::isRunning() != 0};
    KeySet keys_;
    Instant lastUse_{};
    bool isOn_ = true;
};

Instant Handheld::work() {
    usb::poll();
    const Instant time = now();
    outputs_.poll(time);
    console_.advanceTo(time);
    const Instant advanced = now();

    const bool hasRequest = session_.serve(time);
    const KeySet before = std::exchange(keys_, matrix_.poll(time));

    const Instant served = now();
    // Before waking, so that the key that wakes the board does nothing else.
    console_.setKeys(keys_, session_.remoteKeys());
    managePower(time, hasRequest || keys_ != before);
    console_.setForeground(isOn_ && session_.mode() != link::Mode::Live);
    if (console_.present())
        session_.noteFrameTime((advanced - time) + (now() - served));
    session_.report(keys_);

    return std::min({console_.nextEvent(), matrix_.nextPoll(), outputs_.nextPoll(), power_.nextPoll(),
                     session_.nextPoll()});
}

void Handheld::managePower(Instant time, bool isInUse) {
    const Power::Event event = power_.poll(time);
    if (isInUse || event == Power::Event::ButtonPressed) {
        lastUse_ = time;
        setOn(true);
    }
    const bool isPlugged = usb::isPlugged();
    if (isPlugged)
        lastUse_ = time;
    if (event == Power::Event::ButtonHeld || time - lastUse_ > kTimeToSwitchOff ||
        (event == Power::Event::BatteryFlat && !isPlugged))
        setOn(false);
    outputs_.setDimmed(!isOn_ || time - lastUse_ > kTimeToDim);
}

/// A board that USB keeps alive, or that has no latch, waits in the dark for a key.
void Handheld::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) == isOn)
        return;
    session_.log(isOn ? "Switched on" : "Switched off");
    if (!isOn)
        console_.setForeground(false);
    outputs_.lcd().setPowered(isOn);
    Power::holdLatch(isOn);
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
