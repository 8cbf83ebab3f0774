#include "handheld/firmware/drivers/key_matrix.h"

#include "handheld/firmware/drivers/pins.h"

#include <bit>
#include <hardware/timer.h>

namespace brick::firmware {
namespace {

using enum Key;
constexpr Key kLayout[4][4] = {
    {One, Two, Three, C}, {Four, Five, Six, Navi}, {Seven, Eight, Nine, Up}, {Star, Zero, Hash, Down}};

constexpr Millis kScanPeriod{4};
constexpr Millis kBounceTime{16};
/// A row falls only through its weak pull-down.
constexpr unsigned kSettleMicroseconds = 10;

volatile bool rowHasRisen = false;

void watchRows(bool isOn) {
    for (const Pin row : kBoard.keyRows)
        gpio_set_irq_enabled(row, GPIO_IRQ_LEVEL_HIGH, isOn);
}

/// The matrix has no diodes, so a column that is not driven high must float.
void driveColumns(unsigned columns) {
    for (int column = 0; column < 4; ++column)
        gpio_set_dir(kBoard.keyColumns[column], (columns >> column & 1) != 0);
}

/// None when three corners of a rectangle are down, which looks the same as all four.
std::optional<KeySet> scan() {
    KeySet down;
    std::array<unsigned, 4> rowsOfColumn{};
    for (int column = 0; column < 4; ++column) {
        driveColumns(1U << column);
        busy_wait_us_32(kSettleMicroseconds);
        for (int row = 0; row < 4; ++row) {
            const bool isDown = gpio_get(kBoard.keyRows[row]);
            down.set(kLayout[row][column], isDown);
            rowsOfColumn[column] |= unsigned(isDown) << row;
        }
        for (int earlier = 0; earlier < column; ++earlier)
            if (std::popcount(rowsOfColumn[earlier] & rowsOfColumn[column]) > 1)
                return std::nullopt;
    }
    return down;
}

} // namespace

KeyMatrix::KeyMatrix() {
    for (const Pin column : kBoard.keyColumns) {
        gpio_init(column);
        gpio_disable_pulls(column);
        gpio_put(column, true);
    }
    for (const Pin row : kBoard.keyRows) {
        gpio_init(row);
        gpio_pull_down(row);
    }
    gpio_set_irq_callback([](unsigned /*pin*/, std::uint32_t /*events*/) {
        watchRows(false);
        rowHasRisen = true;
    });
    irq_set_enabled(IO_IRQ_BANK0, true);
}

bool KeyMatrix::hasNewPress() {
    return rowHasRisen;
}

KeySet KeyMatrix::poll(Instant time) {
    if (time < nextScan_ && !rowHasRisen)
        return down_;
    rowHasRisen = false;

    const auto seen = scan();
    bool isBusy = !seen || !seen->isEmpty();
    for (int index = 0; seen && index < kKeyCount; ++index) {
        const Key key{std::uint8_t(index)};
        if (time >= settledAt_[index] && seen->contains(key) != down_.contains(key)) {
            down_.set(key, seen->contains(key));
            settledAt_[index] = time + kBounceTime;
        }
        isBusy = isBusy || time < settledAt_[index];
    }

    nextScan_ = isBusy ? time + kScanPeriod : kNever;
    driveColumns(isBusy ? 0 : 0b1111);
    if (!isBusy)
        watchRows(true);
    return down_;
}

} // namespace brick::firmware
