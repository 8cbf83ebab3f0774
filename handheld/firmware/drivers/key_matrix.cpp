#include "handheld/firmware/drivers/key_matrix.h"

#include <bit>
#include <hardware/timer.h>
#include <utility>

namespace brick::firmware {
namespace {

constexpr int kWires = link::Contacts::kWires;
constexpr Millis kScanPeriod{4};
constexpr Millis kCheckPeriod{15};
constexpr Millis kBounceTime{16};
/// A row falls only through its weak pull-down, and long wires slow that.
constexpr unsigned kSettleMicroseconds = 30;

volatile bool rowHasRisen = false;

void stopWatchingRows() {
    for (io_rw_32& enables : io_bank0_hw->proc0_irq_ctrl.inte)
        enables = 0;
}

} // namespace

void KeyMatrix::start() {
    stopWatchingRows();
    for (int wire = 0; wire < kWires; ++wire) {
        const Pin pin = wiring_.pin(handheld::rowRole(wire));
        pinMasks_[wire] = pin == kNoPin ? 0 : 1U << pin;
        makeInput(pin);
        setLevel(pin, true);
    }
    gpio_set_irq_callback([](unsigned /*pin*/, std::uint32_t /*events*/) {
        stopWatchingRows();
        rowHasRisen = true;
    });
    irq_set_enabled(IO_IRQ_BANK0, true);
    nextScan_ = {};
}

bool KeyMatrix::hasNewPress() {
    return rowHasRisen;
}

void KeyMatrix::setChecking(bool isChecking) {
    if (std::exchange(isChecking_, isChecking) != isChecking) {
        contacts_ = lastScanned_ = {};
        nextScan_ = {};
    }
}

/// The matrix has no diodes, so a wire that is not driven high must not be driven at all.
void KeyMatrix::drive(unsigned wires) const {
    std::uint32_t all = 0;
    std::uint32_t driven = 0;
    for (int wire = 0; wire < kWires; ++wire) {
        all |= pinMasks_[wire];
        driven |= (wires >> wire & 1) * pinMasks_[wire];
    }
    gpio_set_dir_masked(all, driven);
}

unsigned KeyMatrix::sense(unsigned driven) const {
    drive(driven);
    busy_wait_us_32(kSettleMicroseconds);
    const std::uint32_t levels = gpio_get_all();
    unsigned high = 0;
    for (int wire = 0; wire < kWires; ++wire)
        high |= unsigned((levels & pinMasks_[wire]) != 0) << wire;
    return high;
}

/// None when three corners of a rectangle are down, which looks the same as all four.
std::optional<KeySet> KeyMatrix::scan() const {
    KeySet down;
    std::array<unsigned, 4> rowsOfColumn{};
    for (int column = 0; column < 4; ++column) {
        rowsOfColumn[column] = sense(0x10U << column) & kRows;
        for (int row = 0; row < 4; ++row)
            down.set(handheld::kKeyLayout[row][column], (rowsOfColumn[column] >> row & 1) != 0);
        for (int earlier = 0; earlier < column; ++earlier)
            if (std::popcount(rowsOfColumn[earlier] & rowsOfColumn[column]) > 1)
                return std::nullopt;
    }
    return down;
}

link::Contacts KeyMatrix::scanContacts() const {
    link::Contacts contacts{.stuck = std::uint8_t(sense(0))};
    for (int second = 1; second < kWires; ++second) {
        const unsigned joined = sense(1U << second) & ~contacts.stuck;
        for (int first = 0; first < second; ++first)
            contacts.closed |= (joined >> first & 1) * link::Contacts::bitOf(first, second);
    }
    return contacts;
}

KeySet KeyMatrix::poll(Instant time) {
    if (time < nextScan_ && !rowHasRisen)
        return down_;
    stopWatchingRows();
    rowHasRisen = false;

    const auto seen = scan();
    bool isBusy = isChecking_ || !seen || !seen->isEmpty();
    for (int index = 0; seen && index < kKeyCount; ++index) {
        const Key key{std::uint8_t(index)};
        if (time >= settledAt_[index] && seen->contains(key) != down_.contains(key)) {
            down_.set(key, seen->contains(key));
            settledAt_[index] = time + kBounceTime;
        }
        isBusy = isBusy || time < settledAt_[index];
    }
    if (isChecking_) {
        // A bounce does not last for two scans.
        if (const link::Contacts scanned = scanContacts(); std::exchange(lastScanned_, scanned) == scanned)
            contacts_ = scanned;
    }

    nextScan_ = isBusy ? time + (isChecking_ ? kCheckPeriod : kScanPeriod) : kNever;
    drive(isBusy ? 0 : kColumns);
    for (int row = 0; row < 4 && !isBusy && pinMasks_[row] != 0; ++row)
        gpio_set_irq_enabled(wiring_.pin(handheld::rowRole(row)), GPIO_IRQ_LEVEL_HIGH, true);
    return down_;
}

std::uint32_t KeyMatrix::prepareToWake() {
    nextScan_ = {};
    // A key that is held down, as in a pocket, must not keep the board awake.
    const unsigned high = sense(kColumns);
    std::uint32_t pins = 0;
    for (int row = 0; row < 4; ++row)
        pins |= (~high >> row & 1) * pinMasks_[row];
    return pins;
}

} // namespace brick::firmware
