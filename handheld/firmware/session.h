#pragma once

#include "handheld/firmware/console.h"
#include "handheld/firmware/transfers.h"
#include "handheld/firmware/wire.h"

namespace brick::firmware {

/// The board's end of the link: answers requests, and keeps a tethered desktop up to date.
class Session {
public:
    Session(Console& console, Hardware& hardware, bool isAfterHang)
        : console_(console), hardware_(hardware), outputs_(hardware.outputs),
          transfers_(hardware.flash, console), isAfterHang_(isAfterHang) {}

    /// Handles at most one packet, so that each key is drawn before the next. True if it counts as use of the
    /// board, which only looking at it does not.
    bool serve(Instant time);
    /// Tells the desktop what has changed.
    void report(KeySet boardKeys);
    void noteFrameTime(Instant time) { slowestFrame_ = std::max(slowestFrame_, time); }
    void log(std::string_view line);

    Instant nextPoll() const { return wire_.hasInput() ? Instant() : std::min(leaseEnd_, rebootTime_); }
    link::Mode mode() const { return mode_; }
    /// Whether the desktop drives the display, the buzzer and the light.
    bool hasOutputs() const { return mode_ == link::Mode::Live || mode_ == link::Mode::Check; }
    KeySet remoteKeys() const { return remoteKeys_; }

private:
    struct Command {
        link::Type type;
        std::uint16_t sequence;
        link::Outcome outcome;
    };

    void answer(const link::Packet& request);
    void greet(std::uint16_t sequence);
    void describe(std::uint16_t sequence);
    link::Readings readings() const;
    bool isUse(link::Type type) const;
    link::Outcome setWiring(ByteSpan stored);
    link::Outcome execute(link::Type type, ByteSpan body);
    void applyNotice(link::Type type, ByteSpan body);
    void setMode(link::Mode mode);
    void hangUp();

    Console& console_;
    Hardware& hardware_;
    Outputs& outputs_;
    Wire wire_;
    Transfers transfers_;
    bool isAfterHang_;
    link::Mode mode_ = link::Mode::Alone;
    /// The last request that changed something. If its reply is lost it comes again, and must not act twice.
    std::optional<Command> lastCommand_;
    Instant leaseEnd_ = kNever;
    Instant rebootTime_ = kNever;
    Instant slowestFrame_{};
    KeySet remoteKeys_;
    KeySet boardKeys_;
    KeySet sentKeys_;
    std::optional<std::uint16_t> sentFrame_;
    std::optional<link::Contacts> sentContacts_;
};

} // namespace brick::firmware
