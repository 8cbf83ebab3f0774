#pragma once

#include "core/engine/keys.h"

#include <string>
#include <variant>

namespace brick::app {

enum class TerminalRequest : std::uint8_t { None, Pause, Quit, Redraw };
using TerminalInput = std::variant<TerminalRequest, Key>;

/// Turns what a terminal sends into keys, a byte at a time, so that a sequence may arrive in any pieces.
class KeyDecoder {
public:
    /// An Esc that nothing follows within this time was the key itself.
    static constexpr Millis kEscapeWait{120};

    TerminalInput feed(char byte);

    bool awaitsMoreOfEscape() const { return state_ == State::Escape; }
    /// Call when kEscapeWait has passed with no byte.
    TerminalInput giveUpWaiting();

private:
    /// After LateEscape the rest of a sequence may still come, and must not be read as letters.
    enum class State { Ground, Escape, LateEscape, Sequence };

    TerminalInput feedSequence(char byte);

    State state_ = State::Ground;
    std::string parameters_;
};

} // namespace brick::app
