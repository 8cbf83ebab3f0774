#pragma once

#include "core/link/messages.h"
#include "handheld/firmware/drivers/clock.h"
#include "handheld/firmware/drivers/pins.h"

#include <array>

namespace brick::firmware {

/// Scans while a key is down or settling, and otherwise waits for an interrupt.
class KeyMatrix {
public:
    explicit KeyMatrix(const Wiring& wiring) : wiring_(wiring) {}

    void start();
    /// A change counts at once, and the bounces that follow it are ignored.
    KeySet poll(Instant time);
    Instant nextPoll() const { return nextScan_; }
    /// A key has gone down while the matrix was not being scanned.
    static bool hasNewPress();

    /// While checking, every wire is tested against every other, which finds keys on the wrong wires too.
    void setChecking(bool isChecking);
    link::Contacts contacts() const { return contacts_; }

    /// Drives all the columns, and gives a mask of the row pins that a new press will raise.
    std::uint32_t prepareToWake();

private:
    /// The rows, then the columns.
    static constexpr unsigned kRows = 0x0f;
    static constexpr unsigned kColumns = 0xf0;

    void drive(unsigned wires) const;
    /// Which wires are high once `driven` have been for a while.
    unsigned sense(unsigned driven) const;
    std::optional<KeySet> scan() const;
    link::Contacts scanContacts() const;

    const Wiring& wiring_;
    /// Each wire's bit among the GPIO pins; zero if the board has no wiring.
    std::array<std::uint32_t, link::Contacts::kWires> pinMasks_{};
    KeySet down_;
    std::array<Instant, kKeyCount> settledAt_{};
    Instant nextScan_{};
    link::Contacts contacts_;
    link::Contacts lastScanned_;
    bool isChecking_ = false;
};

} // namespace brick::firmware
