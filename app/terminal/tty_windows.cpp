#include "app/terminal/tty.h"

#include <QString>

#include <array>
#include <qt_windows.h>
#include <span>

namespace brick::app {
namespace {

constexpr wchar_t kCtrlC = 3;

DWORD usersInputMode = 0;
DWORD usersOutputMode = 0;

HANDLE input() {
    return GetStdHandle(STD_INPUT_HANDLE);
}

HANDLE output() {
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

} // namespace

bool Tty::isAvailable() {
    DWORD mode = 0;
    return GetConsoleMode(input(), &mode) != 0 && GetConsoleMode(output(), &mode) != 0;
}

Tty::Tty() {
    GetConsoleMode(input(), &usersInputMode);
    GetConsoleMode(output(), &usersOutputMode);
    // Keys then come as the sequences that other terminals send, and Ctrl+C as a key.
    SetConsoleMode(input(), ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_WINDOW_INPUT);
    SetConsoleMode(output(), usersOutputMode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    write("\x1b[?1049h\x1b[?25l");
}

Tty::~Tty() {
    write("\x1b[0m\x1b[2J\x1b[?25h\x1b[?1049l");
    FlushConsoleInputBuffer(input());
    SetConsoleMode(input(), usersInputMode);
    SetConsoleMode(output(), usersOutputMode);
}

QSize Tty::size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(output(), &screen) == 0)
        return {80, 24};
    return {screen.srWindow.Right - screen.srWindow.Left + 1,
            screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

void Tty::write(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    WriteConsoleW(output(), text.utf16(), DWORD(text.size()), nullptr, nullptr);
}

Tty::Events Tty::wait(Millis timeout) {
    Events events;
    if (WaitForSingleObject(input(), timeout == kForever ? INFINITE : DWORD(timeout.count())) == WAIT_TIMEOUT)
        return events;
    std::array<INPUT_RECORD, 256> records{};
    DWORD count = 0;
    events.wantsEnd = ReadConsoleInputW(input(), records.data(), records.size(), &count) == 0;
    QString typed;
    for (const INPUT_RECORD& record : std::span(records).first(count)) {
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT)
            events.needsRedraw = true;
        else if (record.EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0)
            typed += QChar(key.uChar.UnicodeChar);
    }
    events.wantsEnd = events.wantsEnd || typed.contains(QChar(kCtrlC));
    events.input = typed.toUtf8();
    return events;
}

// Windows has no job control.
void Tty::stop() {}

} // namespace brick::app
