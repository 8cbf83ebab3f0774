#pragma once

#include "core/engine/canvas.h"

#include <QProcess>
#include <QSize>
#include <QStringDecoder>

#include <termios.h>

namespace brick::test {

/// The real executable on a pseudo-terminal, with enough of a terminal emulator to read its screen.
///
/// The program runs as a job of a shell, as it does for a user, so that Ctrl+Z really stops it. The shell
/// continues it when a line is typed.
class PtySession {
public:
    PtySession(QSize size, const QString& dataHome, const QStringList& arguments);
    ~PtySession();
    Q_DISABLE_COPY_MOVE(PtySession)

    void type(const QByteArray& bytes) const;
    void resize(QSize size);
    /// Reads output until `condition` holds; false if it has not within twenty seconds.
    bool waitFor(const std::function<bool()>& condition);
    bool waitForFrame(const Canvas& expected);
    /// The exit status; -1 if it does not end.
    int waitForExit();

    /// The dots that the block characters on the screen make up.
    Canvas frame() const;
    QString text() const { return screen_.join(u'\n'); }
    /// Whether the modes, the screen and the cursor are as they were before the program.
    bool isAsFound() const;

    /// All that the program has written.
    QByteArray output;

private:
    void interpret(const QString& text);
    void obey(const QString& parameters, QChar command);

    int master_ = -1;
    int slave_ = -1;
    termios found_{};
    QProcess shell_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    QSize size_;
    QStringList screen_;
    QString sequence_;
    Point cursor_;
    bool isAlternate_ = false;
    bool hidesCursor_ = false;
};

} // namespace brick::test
