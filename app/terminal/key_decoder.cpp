#include "app/terminal/key_decoder.h"

#include <QByteArrayList>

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
TerminalInput sequenceKey(int number, char last) {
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
        if (number == 5 || number == 6)
            return number == 5 ? Key::Up : Key::Down;
        return {};
    default:
        return {};
    }
}

/// A key's number in Kitty's protocol: its character, or one from a private range.
TerminalInput numberedKey(int number) {
    // From the keypad's 0 to its down arrow.
    constexpr int kFirstOfKeypad = 57399;
    constexpr std::string_view kKeypad = "0123456789./*-+\r=,adws";
    if (number >= kFirstOfKeypad && number < kFirstOfKeypad + int(kKeypad.size()))
        return plainKey(kKeypad[number - kFirstOfKeypad]);
    if (number == kEscapeByte)
        return Key::C;
    return number > 0 && number < 128 ? plainKey(char(number)) : TerminalInput();
}

/// The terminal no longer makes signals of these.
TerminalInput controlKey(int number) {
    switch (number) {
    case 'c':
        return TerminalRequest::Quit;
    case 'l':
        return TerminalRequest::Redraw;
    case 'z':
        return TerminalRequest::Stop;
    default:
        return {};
    }
}

/// The parameters are "key:shifted key;modifiers:event", and any may be missing.
TerminalInput readSequence(const QByteArray& parameters, char last, bool getsReleases) {
    enum Event { Repeat = 2, Release = 3 };
    constexpr int kControl = 4;
    if (last == 'u' && parameters.startsWith('?'))
        return TerminalRequest::CanReportReleases;
    const auto number = [&](int field, int part) {
        return parameters.split(';').value(field).split(':').value(part).toInt();
    };
    const TerminalInput input = last == 'u' ? numberedKey(number(0, 0)) : sequenceKey(number(0, 0), last);
    const Key* key = std::get_if<Key>(&input);
    if (number(1, 1) == Release)
        return key != nullptr ? TerminalInput(KeyChange{*key, false}) : TerminalInput();
    if (number(1, 1) == Repeat)
        return {};
    if (last == 'u' && number(1, 0) > 0 && ((number(1, 0) - 1) & kControl) != 0)
        return controlKey(number(0, 0));
    // Such as #. It is a tap, since its release names the plain key if Shift comes up first.
    if (const TerminalInput shifted = numberedKey(number(0, 1)); number(0, 1) != 0 && shifted != input)
        return shifted;
    const bool isDigit = last == 'u' && number(0, 0) >= '0' && number(0, 0) <= '9';
    return key != nullptr && getsReleases ? TerminalInput(KeyChange{*key, true, isDigit}) : input;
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
    constexpr std::size_t kLongestParameters = 32;
    // The Linux console's function keys are Esc [ [ and a letter.
    if ((byte >= ' ' && byte < '@') || (byte == '[' && parameters_.empty())) {
        if (parameters_.size() < kLongestParameters)
            parameters_ += byte;
        return {};
    }
    state_ = State::Ground;
    return parameters_ == "[" ? TerminalInput()
                              : readSequence(QByteArray::fromStdString(parameters_), byte, getsReleases_);
}

TerminalInput KeyDecoder::giveUpWaiting() {
    state_ = State::LateEscape;
    return Key::C;
}

} // namespace brick::app
