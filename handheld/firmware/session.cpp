#include "handheld/firmware/session.h"

#include "core/engine/crc32.h"
#include "handheld/firmware/drivers/usb_serial.h"
#include "handheld/firmware/drivers/watchdog.h"
#include "handheld/storage/stored_wiring.h"

#include <utility>

namespace brick::firmware {
namespace {

/// Long enough for the reply to get out.
constexpr Millis kRebootDelay{20};

/// Calls `handle` with the message that `body` starts with, and leaves its tail in `body`.
template <class Message, class Handler>
link::Outcome withMessage(ByteSpan& body, Handler handle) {
    const auto message = link::take<Message>(body);
    if (!message)
        return link::Outcome::Malformed;
    if constexpr (std::is_void_v<decltype(handle(*message))>) {
        handle(*message);
        return link::Outcome::Done;
    } else {
        return handle(*message);
    }
}

} // namespace

using link::Mode;
using link::Outcome;
using link::Type;

bool Session::serve(Instant time) {
    if (time >= rebootTime_)
        watchdog::reboot();
    if (usb::takeHangUp() || time >= leaseEnd_)
        hangUp();

    const auto packet = wire_.receive();
    if (!packet)
        return false;
    if (link::isRequest(packet->type))
        answer(*packet);
    else if (hasOutputs())
        applyNotice(packet->type, packet->body);
    leaseEnd_ = now() + link::kLease;
    return isUse(packet->type);
}

bool Session::isUse(Type type) const {
    switch (type) {
    case Type::Hello:
    case Type::Poll:
    case Type::Screenshot:
    case Type::Measure:
    case Type::Read:
    case Type::ListDropped:
    case Type::Describe:
    case Type::SwitchOff:
    case Type::Light:
        return false;
    case Type::Tether:
        return mode_ != Mode::Alone && mode_ != Mode::Watch;
    case Type::Press:
        return !remoteKeys_.isEmpty();
    default:
        return true;
    }
}

void Session::answer(const link::Packet& request) {
    const std::uint16_t sequence = request.sequence;
    const ByteSpan frame = outputs_.display().frame().bytes;
    ByteSpan body = request.body;

    switch (request.type) {
    case Type::Hello:
        return greet(sequence);
    case Type::Describe:
        return describe(sequence);
    case Type::Poll:
        // In case the last notice was lost.
        sentContacts_.reset();
        return wire_.reply(sequence, Outcome::Done, {},
                           link::Status{mode_, boardKeys_, crc32(frame),
                                        std::uint32_t(std::exchange(slowestFrame_, {}).count()),
                                        std::uint16_t(hardware_.power.batteryMillivolts())},
                           readings());
    case Type::Screenshot:
        return wire_.reply(sequence, Outcome::Done, frame);
    case Type::ListDropped:
        return wire_.reply(sequence, Outcome::Done, console_.records().dropped());
    case Type::Measure:
        if (const auto measure = link::take<link::Measure>(body)) {
            const ByteSpan content = transfers_.contentOf(measure->region);
            return wire_.reply(sequence, Outcome::Done, {}, link::Extent{content.size(), crc32(content)});
        }
        return wire_.reply(sequence, Outcome::Malformed);
    case Type::Read:
        if (const auto read = link::take<link::Read>(body)) {
            ByteSpan rest = transfers_.contentOf(read->region);
            rest = rest.subspan(std::min<std::size_t>(read->offset, rest.size()));
            return wire_.reply(sequence, Outcome::Done, rest.first(std::min(rest.size(), link::kChunkSize)));
        }
        return wire_.reply(sequence, Outcome::Malformed);
    default:
        if (!lastCommand_ || lastCommand_->sequence != sequence || lastCommand_->type != request.type)
            lastCommand_ = Command{request.type, sequence, execute(request.type, body)};
        return wire_.reply(sequence, lastCommand_->outcome);
    }
}

void Session::greet(std::uint16_t sequence) {
    std::array<char, 320> names{};
    auto* end = names.begin();
    for (const std::string_view name :
         {std::string_view(BRICKPHONE_VERSION), hardware_.wiring().name(), console_.pack().name()})
        end = std::ranges::copy(name, end).out + 1;
    wire_.reply(
        sequence, Outcome::Done, bytesOf({names.begin(), end - 1}),
        link::Greeting{.firmwareChecksum = transfers_.firmwareChecksum(), .packState = console_.packState()});
    lastCommand_.reset();

    const bool isNewDesktop = leaseEnd_ == kNever;
    if (isNewDesktop && isAfterHang_)
        wire_.log("The watchdog restarted the board");
    if (isNewDesktop && console_.packState() == link::PackState::Damaged)
        wire_.log("The stored pack is damaged: playing the built-in one");
}

void Session::describe(std::uint16_t sequence) {
    const auto trailer = storage::trailerIn(hardware_.flash.bytes());
    const link::Details details{.programChecksum = trailer ? trailer->programChecksum : 0,
                                .packChecksum = console_.pack().checksum(),
                                .packBytes = console_.pack().bytes().size(),
                                .packCapacity = limits::kImageBytes,
                                .scoreBytes = console_.records().scoreBytes(),
                                .scoreCapacity = storage::RecordLog::kMaxScoreBytes};
    wire_.reply(sequence, Outcome::Done, hardware_.wiring().stored(), details);
}

link::Readings Session::readings() const {
    const Battery battery = hardware_.power.battery();
    return {.isOn = outputs_.isOn(),
            .hasUsbPower = Power::hasUsbPower(),
            .batteryPercent =
                battery.state == Battery::State::None ? link::Readings::kNoBattery : battery.percent,
            .lightLevel = outputs_.lightLevel(),
            .isDisplayFound = outputs_.display().isFound(),
            .settings = console_.settings(),
            .palette = console_.palette()};
}

Outcome Session::setWiring(ByteSpan stored) {
    const auto wiring = Wiring::fromStored(stored);
    if (!wiring)
        return Outcome::Unusable;
    const bool hadLight = hardware_.wiring().has(PinRole::Backlight);
    console_.suspend();
    if (!hardware_.rewire(*wiring))
        return Outcome::Corrupt;
    // The menus list the brightness only if there is a light.
    if (hadLight != wiring->has(PinRole::Backlight))
        console_.reload();
    return Outcome::Done;
}

Outcome Session::execute(Type type, ByteSpan body) {
    switch (type) {
    case Type::Tether:
        return withMessage<link::Tether>(body, [&](link::Tether tether) {
            if (tether.mode > Mode::Check)
                return Outcome::Malformed;
            setMode(tether.mode);
            return Outcome::Done;
        });
    case Type::Press:
        return withMessage<link::Press>(body, [&](link::Press press) { remoteKeys_ = press.down; });
    case Type::Begin:
        return withMessage<link::Begin>(body, [&](link::Begin begin) { return transfers_.begin(begin); });
    case Type::Write:
        return withMessage<link::Write>(
            body, [&](link::Write write) { return transfers_.write(write.offset, body); });
    case Type::Commit: {
        constexpr std::array<std::string_view, 3> kLogLines{"Stored a pack", "Stored scores and settings",
                                                            "Staged new firmware"};
        const Outcome outcome = transfers_.commit();
        wire_.log(outcome == Outcome::Done ? kLogLines[int(transfers_.region())] : "Refused a transfer");
        return outcome;
    }
    case Type::HoldPack:
        return transfers_.holdPack();
    case Type::CommitBoth: {
        const Outcome outcome = transfers_.commitBoth();
        wire_.log(outcome == Outcome::Done ? "Stored a pack, scores and settings" : "Refused a transfer");
        return outcome;
    }
    case Type::SetWiring:
        return setWiring(body);
    case Type::ChangeSettings:
        return withMessage<link::Settings>(body, [&](link::Settings settings) {
            return console_.changeSettings(settings) ? Outcome::Done : Outcome::Malformed;
        });
    case Type::SwitchOff:
        console_.switchOff();
        return Outcome::Done;
    case Type::Reboot:
        console_.suspend();
        rebootTime_ = now() + kRebootDelay;
        return Outcome::Done;
    case Type::Rehearse:
        return withMessage<link::Rehearse>(
            body, [&](link::Rehearse rehearse) { console_.rehearse(rehearse.seed); });
    case Type::Advance:
        return withMessage<link::Advance>(body, [&](link::Advance advance) {
            if (advance.milliseconds > link::Advance::kLongest)
                return Outcome::TooLarge;
            console_.step(Millis(advance.milliseconds));
            return Outcome::Done;
        });
    default:
        return Outcome::Unknown;
    }
}

void Session::applyNotice(Type type, ByteSpan body) {
    switch (type) {
    case Type::Frame:
        withMessage<link::Frame>(body, [&](link::Frame) {
            const Instant start = now();
            if (const auto frame = link::canvasIn(body))
                outputs_.display().show(*frame);
            noteFrameTime(now() - start);
        });
        break;
    case Type::Sound:
        withMessage<link::Sound>(body, [&](link::Sound sound) { outputs_.play(sound.tone(), sound.volume); });
        break;
    case Type::Light:
        withMessage<link::Light>(body, [&](link::Light light) {
            mode_ == Mode::Check ? outputs_.setLeds(light.colour) : outputs_.setLight(light.colour);
        });
        break;
    case Type::Vibrate:
        withMessage<link::Vibrate>(
            body, [&](link::Vibrate shake) { outputs_.vibrate(Millis(shake.milliseconds)); });
        break;
    default:
        break;
    }
}

void Session::setMode(Mode mode) {
    mode_ = mode;
    sentContacts_.reset();
    console_.setEcho(mode == Mode::Mirror ? &wire_ : nullptr);
    sentFrame_.reset();
    sentKeys_ = {};
}

void Session::hangUp() {
    // Whoever was steering from the desktop has lost the controls.
    if (mode_ == Mode::Mirror)
        console_.suspend();
    setMode(Mode::Alone);
    console_.rehearse(std::nullopt);
    remoteKeys_ = {};
    leaseEnd_ = kNever;
}

void Session::report(KeySet boardKeys) {
    boardKeys_ = boardKeys;
    if (mode_ != Mode::Alone && mode_ != Mode::Watch && sentKeys_ != boardKeys &&
        wire_.notify(link::Keys{boardKeys}))
        sentKeys_ = boardKeys;
    if (const link::Contacts contacts = hardware_.keys.contacts();
        mode_ == Mode::Check && sentContacts_ != contacts && wire_.notify(contacts))
        sentContacts_ = contacts;
    const std::uint16_t number = outputs_.display().frameNumber();
    if ((mode_ == Mode::Mirror || mode_ == Mode::Watch) && sentFrame_ != number &&
        wire_.notify(link::Frame{number}, outputs_.display().frame().bytes))
        sentFrame_ = number;
}

void Session::log(std::string_view line) {
    if (leaseEnd_ != kNever)
        wire_.log(line);
}

} // namespace brick::firmware
