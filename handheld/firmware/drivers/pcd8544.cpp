#include "handheld/firmware/drivers/pcd8544.h"

#include "core/engine/platform.h"
#include "handheld/firmware/drivers/pins.h"

#include <hardware/spi.h>
#include <hardware/timer.h>
#include <span>
#include <utility>

namespace brick::firmware {
namespace {

constexpr unsigned kBitsPerSecond = 4'000'000;

constexpr int kFunctionSet = 0x20;
constexpr int kPowerDown = 0x04;
constexpr int kExtended = 0x01;
constexpr int kNormalDisplay = 0x0c;
constexpr int kSetBank = 0x40;
constexpr int kSetColumn = 0x80;
// In the extended set.
constexpr int kTemperatureCoefficient = 0x07;
constexpr int kBias = 0x13;
constexpr int kSetVoltage = 0x80;

/// The operating voltage that suits most panels, and how far a step of contrast moves it.
constexpr int kUsualVoltage = 0x3f;
constexpr int kVoltageStep = 3;
/// Moving the address costs two bytes, so a shorter stretch of unchanged ones is sent again.
constexpr int kLongestGap = 2;

void transmit(bool isData, std::span<const std::uint8_t> bytes) {
    gpio_put(kBoard.lcd.isData, isData);
    gpio_put(kBoard.lcd.select, false);
    spi_write_blocking(spi0, bytes.data(), bytes.size());
    gpio_put(kBoard.lcd.select, true);
}

template <class... Commands>
void command(Commands... commands) {
    transmit(false, std::array{std::uint8_t(commands)...});
}

/// The address runs on from the end of one bank to the start of the next.
void transmitRange(const Canvas& frame, int first, int end) {
    command(kSetColumn | first % Canvas::kWidth, kSetBank | first / Canvas::kWidth);
    transmit(true, std::span(frame.bytes).subspan(first, end - first));
}

} // namespace

Pcd8544::Pcd8544() : contrast_(kDefaultContrast) {
    makeOutput(kBoard.lcd.reset, false);
    makeOutput(kBoard.lcd.select, true);
    makeOutput(kBoard.lcd.isData, false);
    spi_init(spi0, kBitsPerSecond);
    gpio_set_function(kBoard.lcd.clock, GPIO_FUNC_SPI);
    gpio_set_function(kBoard.lcd.data, GPIO_FUNC_SPI);
    busy_wait_us_32(10);
    gpio_put(kBoard.lcd.reset, true);
    configure();
    // A reset leaves the panel's memory undefined.
    transmitRange(frame_, 0, std::ssize(frame_.bytes));
}

void Pcd8544::show(const Canvas& frame) {
    const int size = std::ssize(frame.bytes);
    for (int first = 0; first < size; ++first) {
        if (frame.bytes[first] == frame_.bytes[first])
            continue;
        int end = first + 1;
        for (int next = end; next < size && next <= end + kLongestGap; ++next)
            if (frame.bytes[next] != frame_.bytes[next])
                end = next + 1;
        transmitRange(frame, first, end);
        first = end;
    }
    frame_ = frame;
}

void Pcd8544::setContrast(int contrast) {
    if (std::exchange(contrast_, contrast) != contrast)
        configure();
}

void Pcd8544::setPowered(bool isPowered) {
    if (!isPowered)
        show({});
    isPowered_ = isPowered;
    configure();
}

void Pcd8544::configure() const {
    const int function = kFunctionSet | (isPowered_ ? 0 : kPowerDown);
    command(function | kExtended,
            kSetVoltage | (kUsualVoltage + (contrast_ - kDefaultContrast) * kVoltageStep),
            kTemperatureCoefficient, kBias, function, kNormalDisplay);
}

} // namespace brick::firmware
