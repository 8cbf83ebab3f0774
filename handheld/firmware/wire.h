#pragma once

#include "core/link/messages.h"

#include <string_view>

namespace brick::firmware {

/// Packets over the USB serial port.
class Wire {
public:
    /// Valid until the next call.
    std::optional<link::Packet> receive();
    bool hasInput() const { return !unread_.empty(); }

    template <class... Answer>
    void reply(std::uint16_t sequence, link::Outcome outcome, ByteSpan tail = {}, Answer... answer) {
        send({link::Type::Reply, sequence, link::Packed(link::ReplyHeader{outcome}, answer...).bytes()},
             tail);
    }

    /// Gives up, rather than wait for a desktop that does not read or crowd out a reply.
    template <class Notice>
    bool notify(Notice notice, ByteSpan tail = {}) {
        return hasRoomForNotice() && send({Notice::kType, 0, link::Packed(notice).bytes()}, tail);
    }

    void log(std::string_view line);

private:
    static bool hasRoomForNotice();
    bool send(const link::Packet& packet, ByteSpan tail);

    link::Encoder encoder_;
    link::Decoder decoder_;
    std::array<std::uint8_t, 256> input_{};
    ByteSpan unread_;
};

inline ByteSpan bytesOf(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

} // namespace brick::firmware
