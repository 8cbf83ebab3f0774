#pragma once

#include "core/engine/millis.h"

#include <QByteArray>
#include <QSize>

namespace brick::app {

/// The terminal itself: all of the port that depends on the system. There is one at a time.
///
/// While it lives the terminal is raw and on its alternate screen. It is given back as it was on destruction,
/// during a stop, and on any signal that ends the program.
class Tty {
public:
    struct Events {
        QByteArray input;
        /// The size changed or the program was continued, so the screen must be drawn anew.
        bool needsRedraw = false;
        /// Ctrl+Z: save what must be, then call stop().
        bool wantsStop = false;
        /// Ctrl+C, a kill, or the terminal has gone.
        bool wantsEnd = false;
    };

    /// Whether standard input and output are a terminal.
    static bool isAvailable();

    Tty();
    ~Tty();
    Q_DISABLE_COPY_MOVE(Tty)

    /// In characters.
    static QSize size();
    static void write(const QByteArray& bytes);
    /// Sleeps until something happens, for at most `timeout`.
    static Events wait(Millis timeout);
    /// Hands the terminal to the shell, and returns when the program is continued.
    static void stop();
};

} // namespace brick::app
