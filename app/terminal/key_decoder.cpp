#include "app/terminal/key_decoder.h"

#include <cctype>
#include <utility>

namespace brick::app {
namespace {

constexpr char kEscapeByte = '\x1b';

TerminalInput plainKey(char byte) {
    switch (std::tolower(static_cast<unsigned char>(byte))) {
    case 'w':
        return Key::Two;
    case 'a':
        return Key::Four;
    case 's':
        return Key::Eight;
    case 'd':
        return Key::Six;
    case '\r':
    case '\n':
        return Key::Navi;
    case '\b':
    case '\x7f':
        return Key::C;
    case ' ':
        return TerminalRequest::Pause;
    case 'q':
        return TerminalRequest::Quit;
    case '\f':
        return TerminalRequest::Redraw;
    default:
        if (const auto key = keyNamed({&byte, 1}))
            return *key;
        return {};
    }
}

/// The sequences of ECMA-48 and xterm, with or without modifiers.
TerminalInput sequenceKey(std::string_view parameters, char last) {
    switch (last) {
    case 'A':
        return Key::Two;
    case 'B':
        return Key::Eight;
    case 'C':
        return Key::Six;
    case 'D':
        return Key::Four;
    case '~':
        if (parameters == "5" || parameters == "6")
            return parameters == "5" ? Key::Up : Key::Down;
        return {};
    default:
        return {};
    }
}

} // namespace

TerminalInput KeyDecoder::feed(char byte) {
    if (byte == kEscapeByte)
        return std::exchange(state_, State::Escape) == State::Escape ? TerminalInput(Key::C)
                                                                     : TerminalInput();
    if (state_ == State::Sequence)
        return feedSequence(byte);
    const bool followsEscape = std::exchange(state_, State::Ground) != State::Ground;
    if (followsEscape && (byte == '[' || byte == 'O')) {
        state_ = State::Sequence;
        parameters_.clear();
        return {};
    }
    return plainKey(byte);
}

TerminalInput KeyDecoder::feedSequence(char byte) {
    constexpr std::size_t kLongestParameters = 16;
    // The Linux console's function keys are Esc [ [ and a letter.
    if ((byte >= ' ' && byte < '@') || (byte == '[' && parameters_.empty())) {
        if (parameters_.size() < kLongestParameters)
            parameters_ += byte;
        return {};
    }
    state_ = State::Ground;
    return parameters_ == "[" ? TerminalInput() : sequenceKey(parameters_, byte);
}

TerminalInput KeyDecoder::giveUpWaiting() {
    state_ = State::LateEscape;
    return Key::C;
}

} // namespace brick::app
