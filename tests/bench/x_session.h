#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace brick::bench {

/// One program with empty settings, alone on a private X server and watched from outside, so that any two
/// programs are measured alike. Times are in milliseconds, and NaN where nothing was drawn.
class XSession {
public:
    XSession();
    ~XSession();
    Q_DISABLE_COPY_MOVE(XSession)

    /// Gives the time until a window shows a picture.
    double launch(const QStringList& command);
    /// Gives the window the keyboard, and the program time to settle.
    void settle();

    /// Of one core, over three seconds.
    double cpuPercent() const;
    double residentMegabytes() const;
    /// The median time from Down or Up to the first drawing that changes the window below its menu bar.
    double keyToPixel();

private:
    /// Xlib's macros clash with Qt's names, so it stays in the source file.
    class Screen;

    QTemporaryDir home_;
    QProcess server_;
    QByteArray display_;
    std::unique_ptr<Screen> screen_;
    QProcess program_;
};

} // namespace brick::bench
