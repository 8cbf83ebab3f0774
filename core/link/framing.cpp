#include "core/link/framing.h"

#include "core/engine/crc32.h"

#include <utility>

namespace brick::link {
namespace {

constexpr std::size_t kHeaderSize = 3;
constexpr std::size_t kChecksumSize = 4;
/// The code of a run that was ended by its length, not by a zero.
constexpr std::uint8_t kFullRun = 0xff;

} // namespace

ByteSpan Encoder::encode(const Packet& packet, ByteSpan tail) {
    if (packet.body.size() + tail.size() > kMaxBodySize)
        return {};
    std::array<std::uint8_t, kHeaderSize> header{};
    ByteWriter{header}(packet.type, packet.sequence);
    std::array<std::uint8_t, kChecksumSize> checksum{};
    ByteWriter{checksum}(crc32(tail, crc32(packet.body, crc32(header))));

    runStart_ = 1;
    size_ = 2;
    for (const ByteSpan part : {ByteSpan(header), packet.body, tail, ByteSpan(checksum)})
        stuff(part);
    endRun();
    wire_[size_ - 1] = 0;
    return ByteSpan(wire_).first(size_);
}

void Encoder::stuff(ByteSpan bytes) {
    for (const std::uint8_t byte : bytes) {
        if (byte != 0)
            wire_[size_++] = byte;
        if (byte == 0 || size_ - runStart_ == kFullRun)
            endRun();
    }
}

void Encoder::endRun() {
    wire_[runStart_] = std::uint8_t(size_ - runStart_);
    runStart_ = size_++;
}

std::optional<Packet> Decoder::decode(ByteSpan& input) {
    for (std::size_t taken = 0; taken < input.size();) {
        const std::uint8_t byte = input[taken++];
        if (byte == 0) {
            if (const auto packet = endPacket()) {
                input = input.subspan(taken);
                return packet;
            }
        } else if (leftInRun_ > 0) {
            keep(byte);
            --leftInRun_;
        } else {
            if (runEndsInZero_)
                keep(0);
            leftInRun_ = byte - 1;
            runEndsInZero_ = byte != kFullRun;
        }
    }
    input = {};
    return std::nullopt;
}

void Decoder::keep(std::uint8_t byte) {
    if (size_ < packet_.size())
        packet_[size_++] = byte;
    else
        size_ = packet_.size() + 1;
}

std::optional<Packet> Decoder::endPacket() {
    const std::size_t size = std::exchange(size_, 0);
    const bool isCutShort = std::exchange(leftInRun_, 0) > 0;
    runEndsInZero_ = false;
    if (isCutShort || size < kHeaderSize + kChecksumSize || size > packet_.size())
        return std::nullopt;

    const ByteSpan content = ByteSpan(packet_).first(size - kChecksumSize);
    std::uint32_t checksum = 0;
    ByteReader{ByteSpan(packet_).subspan(content.size())}(checksum);
    if (checksum != crc32(content))
        return std::nullopt;
    Packet packet{.body = content.subspan(kHeaderSize)};
    ByteReader{content}(packet.type, packet.sequence);
    return packet;
}

} // namespace brick::link
