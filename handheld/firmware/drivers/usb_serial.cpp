#include "handheld/firmware/drivers/usb_serial.h"

#include "core/link/usb_identity.h"
#include "handheld/firmware/drivers/watchdog.h"

#include <algorithm>
#include <array>
#include <pico/unique_id.h>
#include <tusb.h>
#include <utility>

namespace brick::firmware::usb {
namespace {

enum StringIndex : std::uint8_t { Languages, Product, SerialNumber };

constexpr tusb_desc_device_t kDevice{.bLength = sizeof(tusb_desc_device_t),
                                     .bDescriptorType = TUSB_DESC_DEVICE,
                                     .bcdUSB = 0x0200,
                                     .bDeviceClass = TUSB_CLASS_MISC,
                                     .bDeviceSubClass = MISC_SUBCLASS_COMMON,
                                     .bDeviceProtocol = MISC_PROTOCOL_IAD,
                                     .bMaxPacketSize0 = CFG_TUD_ENDPOINT0_SIZE,
                                     .idVendor = link::kUsbVendor,
                                     .idProduct = link::kUsbProduct,
                                     .bcdDevice = 0x0100,
                                     .iManufacturer = Product,
                                     .iProduct = Product,
                                     .iSerialNumber = SerialNumber,
                                     .bNumConfigurations = 1};

constexpr int kInterfaces = 2;
constexpr int kMilliamps = 500;
constexpr int kNoticeEndpoint = 0x81;
constexpr int kOutEndpoint = 0x02;
constexpr int kInEndpoint = 0x82;
constexpr std::uint8_t kConfiguration[] = {
    TUD_CONFIG_DESCRIPTOR(1, kInterfaces, 0, TUD_CONFIG_DESC_LEN + TUD_CDC_DESC_LEN, 0, kMilliamps),
    TUD_CDC_DESCRIPTOR(0, Product, kNoticeEndpoint, 8, kOutEndpoint, kInEndpoint, 64)};

constexpr std::uint16_t kEnglish = 0x0409;

bool hasHungUp = false;
bool wantsDrive = false;

template <class Characters>
const std::uint16_t* stringDescriptor(const Characters& characters) {
    // TinyUSB sends it after the callback has returned.
    static std::array<std::uint16_t, 32> descriptor;
    descriptor[0] = TUSB_DESC_STRING << 8 | 2 * (1 + characters.size());
    std::ranges::copy(characters, descriptor.begin() + 1);
    return descriptor.data();
}

} // namespace

void start() {
    tud_init(0);
}

void poll() {
    tud_task();
    // Not in the callback, since the request is acknowledged after that.
    if (wantsDrive) {
        busy_wait_us_32(2000);
        watchdog::rebootToDrive();
    }
}

bool hasWork() {
    return tud_task_event_ready() || tud_cdc_available() > 0;
}

bool hasComputer() {
    return tud_ready();
}

void setAttached(bool isAttached) {
    isAttached ? tud_connect() : tud_disconnect();
}

bool takeHangUp() {
    return std::exchange(hasHungUp, false);
}

std::span<const std::uint8_t> read(std::span<std::uint8_t> buffer) {
    return buffer.first(tud_cdc_available() > 0 ? tud_cdc_read(buffer.data(), buffer.size()) : 0);
}

std::size_t roomToWrite() {
    return tud_cdc_write_available();
}

bool write(std::span<const std::uint8_t> bytes) {
    if (bytes.size() > roomToWrite())
        return false;
    tud_cdc_write(bytes.data(), bytes.size());
    tud_cdc_write_flush();
    return true;
}

// TinyUSB calls these by name.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

const std::uint8_t* tud_descriptor_device_cb() {
    return reinterpret_cast<const std::uint8_t*>(&kDevice);
}

const std::uint8_t* tud_descriptor_configuration_cb(std::uint8_t /*index*/) {
    return kConfiguration;
}

const std::uint16_t* tud_descriptor_string_cb(std::uint8_t index, std::uint16_t /*language*/) {
    std::array<char, 2 * PICO_UNIQUE_BOARD_ID_SIZE_BYTES + 1> serial{};
    switch (index) {
    case Languages:
        return stringDescriptor(std::array{kEnglish});
    case Product:
        return stringDescriptor(link::kUsbProductName);
    case SerialNumber:
        pico_get_unique_board_id_string(serial.data(), serial.size());
        return stringDescriptor(std::string_view(serial.data()));
    default:
        return nullptr;
    }
}

void tud_cdc_line_coding_cb(std::uint8_t /*interface*/, const cdc_line_coding_t* coding) {
    wantsDrive = coding->bit_rate == link::kResetBaudRate;
}

void tud_cdc_line_state_cb(std::uint8_t /*interface*/, bool isTerminalReady, bool /*isReadyToSend*/) {
    if (isTerminalReady)
        return;
    hasHungUp = true;
    tud_cdc_write_clear();
}

// To the USB controller, a pulled cable is a bus that has gone to sleep.
void tud_suspend_cb(bool /*mayWakeHost*/) {
    hasHungUp = true;
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace brick::firmware::usb
