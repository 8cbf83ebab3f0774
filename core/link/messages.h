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
    // And so does firmware from before these four, which also lacks the modes Watch and Check.
    Describe,
    SetWiring,
    ChangeSettings,
    SwitchOff,
    // Notices, from either end. They get no reply.
    Frame = 0x40,
    Sound,
    Light,
    Vibrate,
    Keys,
    Log,
    Contacts,
    /// An Outcome, then the answer.
    Reply = 0x80
};

constexpr bool isRequest(Type type) {
    return type < Type::Frame;
}

enum class Outcome : std::uint8_t { Done, Unknown, Malformed, TooLarge, OutOfOrder, Corrupt, Unusable };

/// Who runs the game, and who sees it.
enum class Mode : std::uint8_t {
    Alone,
    Mirror,
    Live,
    /// As Alone, but the board sends its frames.
    Watch,
    /// As Live, for checking the hardware: the board sends Contacts, and takes Light as each LED's level.
    Check
};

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
/// Answered by Details.
using Describe = Bare<Type::Describe>;
/// The tail is a stored Wiring. The board keeps it, and uses it at once.
using SetWiring = Bare<Type::SetWiring>;
using SwitchOff = Bare<Type::SwitchOff>;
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

/// What the player can also set in the board's menus.
struct Settings {
    /// In ChangeSettings, for a value that stays as it is.
    static constexpr std::uint8_t kUnchanged = 0xff;
    static constexpr Type kType = Type::ChangeSettings;
    std::uint8_t contrast = kUnchanged;
    std::uint8_t brightness = kUnchanged;
    std::uint8_t volume = kUnchanged;
    auto fields() { return std::tie(contrast, brightness, volume); }

    friend bool operator==(Settings, Settings) = default;
};

/// Follows Status, from firmware that knows Describe.
struct Readings {
    static constexpr std::uint8_t kNoBattery = 0xff;
    bool isOn = true;
    /// A computer or a charger.
    bool hasUsbPower = true;
    std::uint8_t batteryPercent = kNoBattery;
    /// The backlight, from 0 for dark to 255.
    std::uint8_t lightLevel = 0;
    /// False only for an I2C display that does not acknowledge. One on SPI cannot answer.
    bool isDisplayFound = true;
    Settings settings;
    /// Only its four main colours are sent.
    Palette palette;
    auto fields() {
        const auto parts = [](Colour& colour) { return std::tie(colour.red, colour.green, colour.blue); };
        return std::tuple_cat(std::tie(isOn, hasUsbPower, batteryPercent, lightLevel, isDisplayFound),
                              settings.fields(), parts(palette.ink), parts(palette.paper), parts(palette.gap),
                              parts(palette.backlight));
    }

    friend bool operator==(const Readings&, const Readings&) = default;
};

/// Answers Describe. The tail is the stored Wiring, if the board has one.
struct Details {
    /// Of the firmware without its wiring.
    std::uint32_t programChecksum = 0;
    /// Of the compiled pack that is being played.
    std::uint32_t packChecksum = 0;
    std::uint32_t packBytes = 0;
    std::uint32_t packCapacity = 0;
    std::uint32_t scoreBytes = 0;
    std::uint32_t scoreCapacity = 0;
    auto fields() {
        return std::tie(programChecksum, packChecksum, packBytes, packCapacity, scoreBytes, scoreCapacity);
    }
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

/// Which of the keypad's wires touch. Wires 0 to 3 are the rows, and 4 to 7 the columns.
struct Contacts {
    static constexpr Type kType = Type::Contacts;
    static constexpr int kWires = 8;
    /// A bit for each pair.
    std::uint32_t closed = 0;
    /// A bit for each wire that is high though none is driven.
    std::uint8_t stuck = 0;
    auto fields() { return std::tie(closed, stuck); }

    /// `first` is less than `second`.
    static constexpr std::uint32_t bitOf(int first, int second) {
        return 1U << (second * (second - 1) / 2 + first);
    }

    friend bool operator==(Contacts, Contacts) = default;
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

    ByteSpan bytes() const { return ByteSpan(bytes_).first(size_); }

private:
    std::array<std::uint8_t, 40> bytes_{};
    std::size_t size_ = 0;
};

/// Starts a Reply.
struct ReplyHeader {
    Outcome outcome = Outcome::Done;
    auto fields() { return std::tie(outcome); }
};

/// Takes a message off the front of `body`, which leaves its tail.
template <class Message>
std::optional<Message> take(ByteSpan& body) {
    Message message;
    ByteReader reader(body);
    std::apply(reader, message.fields());
    body = reader.rest();
    return reader.isOk() ? std::optional(message) : std::nullopt;
}

inline std::optional<Canvas> canvasIn(ByteSpan tail) {
    Canvas canvas;
    if (tail.size() != canvas.bytes.size())
        return std::nullopt;
    std::ranges::copy(tail, canvas.bytes.begin());
    return canvas;
}

} // namespace brick::link
