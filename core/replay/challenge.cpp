#include "core/replay/challenge.h"

#include "core/engine/crc32.h"
#include "core/replay/playback.h"

#include <vector>

namespace brick::replay {
namespace {

using Buffer = std::vector<std::uint8_t>;

constexpr std::string_view kMarker = "challenge=";
constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint8_t kChallengeVersion = 1;

// A byte of keys is some steps and then one of these symbols.
constexpr std::string_view kPackedSymbols = "0123456789*#nc<>+-|.";
constexpr int kMostPackedSteps = 256 / kPackedSymbols.size() - 1;
static_assert(kPackedSymbols.starts_with(kKeySymbols));
static_assert(kLongestChallenge * (kMostPackedSteps + 1) <= Replay::kMostSteps);

struct ChallengeHeader {
    static constexpr std::size_t kSize = 12;

    void transfer(auto& archive) { archive(version, app, packChecksum, startSize, keysSize); }

    std::uint8_t version = kChallengeVersion;
    std::uint8_t app = 0;
    std::uint32_t packChecksum = 0;
    std::uint16_t startSize = 0;
    std::uint32_t keysSize = 0;
};

Buffer packKeys(std::string_view keys) {
    Buffer packed;
    int steps = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (keys[index] == kStep && steps < kMostPackedSteps && index + 1 < keys.size()) {
            ++steps;
        } else {
            packed.push_back(std::uint8_t(steps * kPackedSymbols.size() + kPackedSymbols.find(keys[index])));
            steps = 0;
        }
    }
    return packed;
}

std::string unpackKeys(ByteSpan packed) {
    std::string keys;
    for (const std::uint8_t byte : packed) {
        keys.append(byte / kPackedSymbols.size(), kStep);
        keys += kPackedSymbols[byte % kPackedSymbols.size()];
    }
    return keys;
}

std::string toBase64Url(ByteSpan bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const std::uint8_t byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6)
            text += kBase64Url[bits >> (count - 6) & 63];
    }
    if (count > 0)
        text += kBase64Url[bits << (6 - count) & 63];
    return text;
}

/// Passes over other characters, since mail breaks long lines and quotes them.
Buffer fromBase64Url(std::string_view text) {
    Buffer bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char character : text) {
        const std::size_t value = kBase64Url.find(character);
        if (value == std::string_view::npos)
            continue;
        bits = bits << 6 | unsigned(value);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(std::uint8_t(bits >> count));
        }
    }
    return bytes;
}

bool startsWithoutPoints(const Playback& playback) {
    return playback.isValid() && playback.game().progress().score == 0;
}

std::variant<Replay, ChallengeError> playThrough(const Replay& claimed, const PackView& pack) {
    Playback playback(claimed, pack);
    if (!startsWithoutPoints(playback))
        return ChallengeError::Damaged;
    const auto steps = int(std::ranges::count(claimed.keys, kStep));
    playback.seek(steps);
    if (playback.position() < steps)
        return ChallengeError::Damaged;
    Replay proven = playback.soFar();
    proven.mode = playback.game().info().mode;
    proven.maze = playback.game().info().maze;
    if (proven.packChecksum == pack.checksum())
        proven.pack = pack.name();
    return proven;
}

} // namespace

std::optional<std::string> writeChallenge(const Replay& replay, const PackView& pack) {
    const ByteSpan start = replay.start.bytes();
    const Buffer keys = packKeys(replay.keys);
    Buffer bytes(ChallengeHeader::kSize + start.size() + keys.size() + sizeof(std::uint32_t));
    ByteWriter writer(bytes);
    ChallengeHeader header{.app = replay.app,
                           .packChecksum = replay.packChecksum,
                           .startSize = std::uint16_t(start.size()),
                           .keysSize = std::uint32_t(keys.size())};
    header.transfer(writer);
    writer.append(start);
    writer.append(keys);
    writer(crc32(writer.written()));
    std::string code = std::string(kMarker) + toBase64Url(bytes);
    if (code.size() > kLongestChallenge || !startsWithoutPoints(Playback(replay, pack)))
        return std::nullopt;
    return code;
}

bool holdsChallenge(std::string_view text) {
    return text.find(kMarker) != std::string_view::npos;
}

std::variant<Replay, ChallengeError> readChallenge(std::string_view text, const PackView& pack) {
    if (!holdsChallenge(text))
        return ChallengeError::Missing;
    text.remove_prefix(text.rfind(kMarker));
    if (text.size() > kLongestChallenge)
        return ChallengeError::TooLong;
    const Buffer bytes = fromBase64Url(text.substr(kMarker.size()));

    ByteReader reader(bytes);
    ChallengeHeader header;
    header.transfer(reader);
    const ByteSpan body = reader.rest();
    if (!reader.isOk() || std::uint64_t(header.startSize) + header.keysSize > body.size())
        return ChallengeError::Damaged;
    const std::size_t size = ChallengeHeader::kSize + header.startSize + header.keysSize;
    ByteReader trailer(ByteSpan(bytes).subspan(size));
    std::uint32_t checksum = 0;
    trailer(checksum);
    if (!trailer.isOk() || checksum != crc32(ByteSpan(bytes).first(size)))
        return ChallengeError::Damaged;
    if (header.version > kChallengeVersion)
        return ChallengeError::TooNew;
    return playThrough({.app = header.app,
                        .start = Record(body.first(header.startSize)),
                        .keys = unpackKeys(body.subspan(header.startSize, header.keysSize)),
                        .packChecksum = header.packChecksum},
                       pack);
}

} // namespace brick::replay
