#pragma once

// Packets on a stream of bytes; docs/link.md describes the format. A zero byte never occurs within a packet,
// so after noise the decoder starts afresh at the next zero.

#include "core/engine/bytes.h"

#include <array>
#include <cstdint>
#include <optional>

namespace brick::link {

enum class Type : std::uint8_t;

struct Packet {
    Type type;
    /// Pairs a reply with its request.
    std::uint16_t sequence = 0;
    ByteSpan body;
};

inline constexpr std::size_t kMaxBodySize = 1040;
/// With type, sequence and checksum.
inline constexpr std::size_t kMaxPacketSize = kMaxBodySize + 7;
/// With stuffing and both delimiters.
inline constexpr std::size_t kMaxWireSize = kMaxPacketSize + kMaxPacketSize / 254 + 3;

class Encoder {
public:
    /// The bytes to send, valid until the next call. `tail` continues the body; a body longer than
    /// kMaxBodySize gives no bytes.
    ByteSpan encode(const Packet& packet, ByteSpan tail = {});

private:
    void stuff(ByteSpan bytes);
    void endRun();

    std::array<std::uint8_t, kMaxWireSize> wire_{};
    std::size_t size_ = 0;
    std::size_t runStart_ = 0;
};

class Decoder {
public:
    /// Takes bytes off the front of `input` until they complete a valid packet, which is valid until the next
    /// call. Anything else is dropped.
    std::optional<Packet> decode(ByteSpan& input);

private:
    std::optional<Packet> endPacket();
    void keep(std::uint8_t byte);

    std::array<std::uint8_t, kMaxPacketSize> packet_{};
    /// Passes the size of `packet_` by one when a packet is too long.
    std::size_t size_ = 0;
    int leftInRun_ = 0;
    bool runEndsInZero_ = false;
};

} // namespace brick::link
