#pragma once

#include "core/engine/keys.h"

#include <string>
#include <variant>

namespace brick::app {

/// CanReportReleases is a terminal's answer to KeyDecoder::kAskAboutReleases.
enum class TerminalRequest : std::uint8_t { None, Pause, Quit, Redraw, Stop, CanReportReleases };

struct KeyChange {
    Key key;
    bool isDown;
    /// As in KeyEvent.
    bool isTyped = false;

    friend bool operator==(KeyChange, KeyChange) = default;
};

/// A Key alone is a tap.
using TerminalInput = std::variant<TerminalRequest, Key, KeyChange>;

/// Turns what a terminal sends into keys, a byte at a time, so that a sequence may arrive in any pieces.
class KeyDecoder {
public:
    /// An Esc that nothing follows within this time was the key itself.
    static constexpr Millis kEscapeWait{120};

    // Kitty's keyboard protocol, which many other terminals have too. The rest ignore the question.
    static constexpr const char* kAskAboutReleases = "\x1b[?u";
    static constexpr const char* kReportReleases = "\x1b[>15u";
    static constexpr const char* kStopReportingReleases = "\x1b[<u";

    TerminalInput feed(char byte);

    bool getsReleases() const { return getsReleases_; }
    void setGetsReleases(bool getsReleases) { getsReleases_ = getsReleases; }

    bool awaitsMoreOfEscape() const { return state_ == State::Escape; }
    /// Call when kEscapeWait has passed with no byte.
    TerminalInput giveUpWaiting();

private:
    /// After LateEscape the rest of a sequence may still come, and must not be read as letters.
    enum class State { Ground, Escape, LateEscape, Sequence };

    TerminalInput feedSequence(char byte);

    State state_ = State::Ground;
    std::string parameters_;
    bool getsReleases_ = false;
};

} // namespace brick::app
