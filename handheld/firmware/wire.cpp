#include "handheld/firmware/wire.h"

#include "handheld/firmware/drivers/usb_serial.h"

namespace brick::firmware {

std::optional<link::Packet> Wire::receive() {
    if (unread_.empty())
        unread_ = usb::read(input_);
    return decoder_.decode(unread_);
}

void Wire::log(std::string_view line) {
    notify(link::Log{}, bytesOf(line));
}

bool Wire::hasRoomForNotice() {
    return usb::roomToWrite() >= 2 * link::kMaxWireSize;
}

bool Wire::send(const link::Packet& packet, ByteSpan tail) {
    return usb::write(encoder_.encode(packet, tail));
}

} // namespace brick::firmware
