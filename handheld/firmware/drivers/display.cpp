#include "handheld/firmware/drivers/display.h"

#include <algorithm>
#include <hardware/i2c.h>
#include <hardware/spi.h>
#include <hardware/timer.h>
#include <utility>

namespace brick::firmware {
namespace {

using enum PinRole;

constexpr unsigned kSpiBitsPerSecond = 4'000'000;
constexpr unsigned kI2cBitsPerSecond = 400'000;
constexpr unsigned kI2cMicrosecondsForByte = 250;
constexpr Millis kRefreshPeriod{125};
/// Moving the address costs two bytes, so a shorter stretch of unchanged ones is sent again.
constexpr int kLongestGap = 2;

namespace pcd8544 {

constexpr int kFunctionSet = 0x20;
constexpr int kPowerDown = 0x04;
constexpr int kExtended = 0x01;
constexpr int kNormalDisplay = 0x0c;
constexpr int kSetRow = 0x40;
constexpr int kSetColumn = 0x80;
// In the extended set.
constexpr int kTemperatureCoefficient = 0x07;
constexpr int kBias = 0x13;
constexpr int kSetVoltage = 0x80;

/// The operating voltage that suits most panels, and how far a step of contrast moves it.
constexpr int kUsualVoltage = 0x3f;
constexpr int kVoltageStep = 3;

} // namespace pcd8544

namespace ssd1306 {

constexpr int kColumns = 128;
constexpr int kRows = 8;
constexpr int kSetRow = 0xb0;
constexpr int kSetColumnHigh = 0x10;
constexpr int kSetContrast = 0x81;
constexpr int kChargePump = 0x8d;
constexpr int kPumpOn = 0x14;
constexpr int kPumpOff = 0x10;
constexpr int kDisplayOn = 0xaf;
constexpr int kDisplayOff = 0xae;
/// On I2C, the first byte says what the rest are.
constexpr std::uint8_t kDataFollows = 0x40;

} // namespace ssd1306

std::uint8_t withBitsReversed(std::uint8_t byte) {
    std::uint8_t reversed = 0;
    for (int bit = 0; bit < 8; ++bit, byte >>= 1)
        reversed = reversed << 1 | (byte & 1);
    return reversed;
}

} // namespace

int Display::rowCount() const {
    return isOled() ? ssd1306::kRows : Canvas::kBanks;
}

int Display::columnCount() const {
    return isOled() ? ssd1306::kColumns : Canvas::kWidth;
}

void Display::start() {
    const Pin clock = wiring_.pin(DisplayClock);
    isFound_ = clock != kNoPin;
    if (!isFound_)
        return;
    const bool isI2c = wiring_.display == handheld::Display::Ssd1306I2c;
    makeOutput(wiring_.pin(DisplayReset), false);
    makeOutput(wiring_.pin(DisplaySelect), true);
    makeOutput(wiring_.pin(DisplayCommand), false);
    if (isI2c)
        i2c_init(i2c_get_instance(handheld::i2cUnitOf(clock)), kI2cBitsPerSecond);
    else
        spi_init(SPI_INSTANCE(handheld::spiUnitOf(clock)), kSpiBitsPerSecond);
    for (const Pin pin : {clock, wiring_.pin(DisplayData)}) {
        gpio_set_function(pin, isI2c ? GPIO_FUNC_I2C : GPIO_FUNC_SPI);
        gpio_set_pulls(pin, isI2c, !isI2c);
    }
    busy_wait_us_32(10);
    setLevel(wiring_.pin(DisplayReset), true);
    busy_wait_us_32(10);
    sendEverything();
}

void Display::sendEverything() {
    // A reset leaves the panel's memory undefined, so it stays off until that is filled.
    configure(false);
    for (int row = 0; row < rowCount(); ++row)
        sendRange(row, 0, columnCount());
    configure(isPowered_);
}

void Display::show(const Canvas& frame) {
    const Canvas before = std::exchange(frame_, frame);
    ++frameNumber_;
    const int left = (columnCount() - Canvas::kWidth) / 2;
    const int top = (rowCount() - Canvas::kBanks) / 2;
    for (int bank = 0; bank < Canvas::kBanks; ++bank) {
        const auto differs = [&](int x) {
            return frame.bytes[bank * Canvas::kWidth + x] != before.bytes[bank * Canvas::kWidth + x];
        };
        for (int first = 0; first < Canvas::kWidth; ++first) {
            if (!differs(first))
                continue;
            int end = first + 1;
            for (int next = end; next < Canvas::kWidth && next <= end + kLongestGap; ++next)
                if (differs(next))
                    end = next + 1;
            if (wiring_.isUpsideDown)
                sendRange(rowCount() - 1 - top - bank, columnCount() - left - end,
                          columnCount() - left - first);
            else
                sendRange(top + bank, left + first, left + end);
            first = end;
        }
    }
}

void Display::setContrast(int contrast) {
    if (std::exchange(contrast_, contrast) != contrast)
        configure(isPowered_);
}

void Display::setDimmed(bool isDimmed) {
    if (std::exchange(isDimmed_, isDimmed) != isDimmed)
        configure(isPowered_);
}

void Display::setPowered(bool isPowered) {
    // A PCD8544 draws least when its memory is clear.
    if (!isPowered)
        show({});
    isPowered_ = isPowered;
    configure(isPowered_);
}

void Display::poll(Instant time) {
    if (time < nextPoll())
        return;
    nextRefresh_ = time + kRefreshPeriod;
    if (!isFound_) {
        // A module has one of two addresses.
        address_ ^= 1;
        isFound_ = wiring_.has(DisplayClock);
        return sendEverything();
    }
    nextRow_ = nextRow_ + 1 < rowCount() ? nextRow_ + 1 : 0;
    if (nextRow_ == 0)
        configure(true);
    sendRange(nextRow_, 0, columnCount());
}

void Display::configure(bool isOn) {
    if (!isOled()) {
        using namespace pcd8544;
        const int function = kFunctionSet | (isOn ? 0 : kPowerDown);
        return command({function | kExtended,
                        kSetVoltage | (kUsualVoltage + (contrast_ - kDefaultContrast) * kVoltageStep),
                        kTemperatureCoefficient, kBias, function, kNormalDisplay});
    }
    using namespace ssd1306;
    if (!isOn)
        return command({kDisplayOff, kChargePump, kPumpOff});
    // clang-format off
    command({0xd5, 0x80,       // The usual clock.
             0xa8, 63,         // 64 lines,
             0xd3, 0, 0x40,    // not shifted,
             0xda, 0x12,       // wired to the two sides in turn.
             0xa1, 0xc8,       // The module's pins are at the top.
             0x20, 0x02,       // Addresses stay in their row.
             0xd9, 0xf1,       // The pre-charge for the internal pump,
             0xdb, 0x30,       // and the level of lines at rest.
             0x2e, 0xa4, 0xa6, // No scrolling; the memory is shown as it is.
             kSetContrast, isDimmed_ ? 1 : contrast_ * 16 + 15, kChargePump, kPumpOn, kDisplayOn});
    // clang-format on
}

void Display::sendRange(int row, int first, int end) {
    if (isOled())
        command({ssd1306::kSetRow | row, first % 16, ssd1306::kSetColumnHigh | first / 16});
    else
        command({pcd8544::kSetColumn | first, pcd8544::kSetRow | row});

    const bool isTurned = wiring_.isUpsideDown;
    const int width = columnCount();
    const unsigned bank = (isTurned ? rowCount() - 1 - row : row) - (rowCount() - Canvas::kBanks) / 2;
    Message message;
    for (int column = first; column < end; ++column) {
        const unsigned x = (isTurned ? width - 1 - column : column) - (width - Canvas::kWidth) / 2;
        const std::uint8_t byte =
            x < Canvas::kWidth && bank < Canvas::kBanks ? frame_.bytes[bank * Canvas::kWidth + x] : 0;
        message[1 + column - first] = isTurned ? withBitsReversed(byte) : byte;
    }
    transmit(true, message, end - first);
}

void Display::command(std::initializer_list<int> bytes) {
    Message message;
    std::ranges::copy(bytes, message.begin() + 1);
    transmit(false, message, int(bytes.size()));
}

void Display::transmit(bool isData, Message& message, int size) {
    if (!isFound_)
        return;
    const Pin clock = wiring_.pin(DisplayClock);
    if (wiring_.display == handheld::Display::Ssd1306I2c) {
        message[0] = isData ? ssd1306::kDataFollows : 0;
        isFound_ = i2c_write_timeout_per_char_us(i2c_get_instance(handheld::i2cUnitOf(clock)), address_,
                                                 message.data(), size + 1, false,
                                                 kI2cMicrosecondsForByte) == size + 1;
        return;
    }
    const Pin select = wiring_.pin(DisplaySelect);
    setLevel(wiring_.pin(DisplayCommand), isData);
    setLevel(select, false);
    spi_write_blocking(SPI_INSTANCE(handheld::spiUnitOf(clock)), &message[1], size);
    setLevel(select, true);
}

} // namespace brick::firmware
