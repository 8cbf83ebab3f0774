#pragma once

// What the desktop and the handheld say to each other; docs/link.md gives the rules. All values are sent as
// they stand here, so a change to any of them needs a new kVersion. A new request does not.

#include "core/engine/bytes.h"
#include "core/engine/canvas.h"
#include "core/engine/keys.h"
#include "core/engine/palette.h"
#include "core/engine/tune.h"
#include "core/link/framing.h"

#include <algorithm>
#include <tuple>

namespace brick::link {

inline constexpr std::uint8_t kVersion = 1;
/// The most that one Read or Write carries.
inline constexpr std::size_t kChunkSize = 1024;
/// A board that hears nothing for this long returns to its own game.
inline constexpr Millis kLease{3000};

enum class Type : std::uint8_t {
    // Requests, from the desktop. Each is sent until its Reply comes.
    Hello = 1,
    Poll,
    Tether,
    Press,
    Screenshot,
    Measure,
    Read,
    Begin,
    Write,
    Commit,
    Reboot,
    Rehearse,
    Advance,
    // Firmware from before these three answers them with Outcome::Unknown.
    ListDropped,
    HoldPack,
    CommitBoth,
    // Notices, from either end. They get no reply.
    Frame = 0x40,
    Sound,
    Light,
    Vibrate,
    Keys,
    Log,
    /// An Outcome, then the answer.
    Reply = 0x80
};

constexpr bool isRequest(Type type) {
    return type < Type::Frame;
}

enum class Outcome : std::uint8_t { Done, Unknown, Malformed, TooLarge, OutOfOrder, Corrupt, Unusable };

/// Who runs the game, and who sees it.
enum class Mode : std::uint8_t { Alone, Mirror, Live };

/// What a transfer carries.
enum class Region : std::uint8_t { Pack, Records, Firmware };

enum class PackState : std::uint8_t { BuiltIn, Stored, Damaged };

/// A message with no fields of its own; a tail of bytes may follow any message.
template <Type type>
struct Bare {
    static constexpr Type kType = type;
    auto fields() { return std::tie(); }
};

using Hello = Bare<Type::Hello>;
using Poll = Bare<Type::Poll>;
/// Answered by a frame's bytes.
using Screenshot = Bare<Type::Screenshot>;
using Commit = Bare<Type::Commit>;
/// Answered by how many score tables the board has dropped for lack of room, then the ids of the latest.
using ListDropped = Bare<Type::ListDropped>;
/// Ends the transfer of a pack as Commit does, but the pack does not count until CommitBoth.
using HoldPack = Bare<Type::HoldPack>;
/// Ends the transfer of records, and stores them and the held pack in one step.
using CommitBoth = Bare<Type::CommitBoth>;
using Reboot = Bare<Type::Reboot>;
/// The tail is a line of text.
using Log = Bare<Type::Log>;

/// Answers Hello. The tail is the firmware's version, the board's name and the pack's, separated by zeros.
struct Greeting {
    std::uint8_t version = kVersion;
    std::uint32_t firmwareChecksum = 0;
    PackState packState = PackState::BuiltIn;
    auto fields() { return std::tie(version, firmwareChecksum, packState); }
};

/// Answers Poll. It repeats what notices have said, in case one was lost.
struct Status {
    Mode mode = Mode::Alone;
    KeySet keys;
    std::uint32_t frameChecksum = 0;
    /// The slowest frame since the last Poll; zero if there was none.
    std::uint32_t frameMicroseconds = 0;
    /// Zero without a battery.
    std::uint16_t batteryMillivolts = 0;
    auto fields() { return std::tie(mode, keys.bits, frameChecksum, frameMicroseconds, batteryMillivolts); }
};

/// Answers Measure.
struct Extent {
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;
    auto fields() { return std::tie(size, checksum); }

    friend bool operator==(Extent, Extent) = default;
};

struct Tether {
    static constexpr Type kType = Type::Tether;
    Mode mode = Mode::Alone;
    auto fields() { return std::tie(mode); }
};

/// All the keys that the sender holds down.
template <Type type>
struct KeyLevels {
    static constexpr Type kType = type;
    KeySet down;
    auto fields() { return std::tie(down.bits); }
};

using Press = KeyLevels<Type::Press>;
using Keys = KeyLevels<Type::Keys>;

struct Measure {
    static constexpr Type kType = Type::Measure;
    Region region = Region::Pack;
    auto fields() { return std::tie(region); }
};

/// Answered by up to kChunkSize bytes.
struct Read {
    static constexpr Type kType = Type::Read;
    Region region = Region::Pack;
    std::uint32_t offset = 0;
    auto fields() { return std::tie(region, offset); }
};

struct Begin {
    static constexpr Type kType = Type::Begin;
    Region region = Region::Pack;
    Extent extent;
    auto fields() { return std::tie(region, extent.size, extent.checksum); }
};

/// The tail is the bytes.
struct Write {
    static constexpr Type kType = Type::Write;
    std::uint32_t offset = 0;
    auto fields() { return std::tie(offset); }
};

/// Starts the App afresh with a known seed, and with a clock that only Advance moves.
struct Rehearse {
    static constexpr Type kType = Type::Rehearse;
    std::uint32_t seed = 1;
    auto fields() { return std::tie(seed); }
};

struct Advance {
    static constexpr Type kType = Type::Advance;
    /// Keeps the board well within its watchdog's timeout.
    static constexpr std::uint16_t kLongest = 1000;
    std::uint16_t milliseconds = 0;
    auto fields() { return std::tie(milliseconds); }
};

/// The tail is a frame's bytes.
struct Frame {
    static constexpr Type kType = Type::Frame;
    /// Counts the frames shown, so that a gap shows a loss.
    std::uint16_t number = 0;
    auto fields() { return std::tie(number); }
};

struct Sound {
    static constexpr Type kType = Type::Sound;
    Pitch pitch = kRest;
    std::uint8_t volume = 0;
    std::int32_t milliseconds = 0;
    auto fields() { return std::tie(pitch, volume, milliseconds); }

    static Sound of(Tone tone, int volume) { return {tone.pitch, std::uint8_t(volume), tone.length.count()}; }
    /// A pitch that no tune can hold becomes a rest.
    Tone tone() const {
        return {Note{pitch}.isPlayable() ? pitch : kRest, Millis(std::max<std::int32_t>(milliseconds, 0))};
    }
};

struct Light {
    static constexpr Type kType = Type::Light;
    Colour colour;
    auto fields() { return std::tie(colour.red, colour.green, colour.blue); }
};

struct Vibrate {
    static constexpr Type kType = Type::Vibrate;
    std::uint16_t milliseconds = 0;
    auto fields() { return std::tie(milliseconds); }
};

/// The fields of some messages, one after another, as bytes.
class Packed {
public:
    template <class... Messages>
    explicit Packed(Messages... messages) {
        ByteWriter writer(bytes_);
        (std::apply(writer, messages.fields()), ...);
        size_ = writer.written().size();
    }

    Bytes bytes() const { return Bytes(bytes_).first(size_); }

private:
    std::array<std::uint8_t, kMaxBodySize - kChunkSize> bytes_{};
    std::size_t size_ = 0;
};

/// Starts a Reply.
struct ReplyHeader {
    Outcome outcome = Outcome::Done;
    auto fields() { return std::tie(outcome); }
};

/// Takes a message off the front of `body`, which leaves its tail.
template <class Message>
std::optional<Message> take(Bytes& body) {
    Message message;
    ByteReader reader(body);
    std::apply(reader, message.fields());
    body = reader.rest();
    return reader.isOk() ? std::optional(message) : std::nullopt;
}

inline std::optional<Canvas> canvasIn(Bytes tail) {
    Canvas canvas;
    if (tail.size() != canvas.bytes.size())
        return std::nullopt;
    std::ranges::copy(tail, canvas.bytes.begin());
    return canvas;
}

} // namespace brick::link
