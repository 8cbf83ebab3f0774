#pragma once

#include "device/job.h"
#include "handheld/host/board.h"
#include "support/literals.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace brick::test {

/// scripts/simulate-handheld, with a flash of its own and under our control.
class SimulatedBoard {
public:
    /// Waits until the board has its port or its drive.
    explicit SimulatedBoard(const QStringList& options = {});
    ~SimulatedBoard();

    QString port() const { return pathOf(u"serial port é"_s); }
    QString drive() const { return port() + u"-drive"_s; }
    /// For a test's own files.
    QString pathOf(const QString& name) const { return folder_.filePath(name); }

    /// One of the commands in docs/simulator.md.
    QJsonObject command(const QString& line);
    QJsonValue look(const QString& what) { return command(u"look"_s)[what]; }
    /// What the LCD shows, from the bytes on its SPI bus.
    Canvas panel();
    /// Presses a key of the matrix, or lets it go, and waits out its bounce.
    void setKey(Key key, bool isDown);
    void tap(Key key);

    QByteArray flash() const;
    /// Cuts the power, and leaves it off.
    void setFlash(const QByteArray& flash);
    /// Cuts the power if it is on, and starts again; with other contents of the flash, if given.
    void powerCycle(const QByteArray& flash = {});
    /// Kills the simulator outright, and runs it again.
    void killAndRestart();
    void awaitStart();

    /// Aborts if the board does not answer.
    void connect(handheld::Board& board) const;

private:
    void launch();

    QTemporaryDir folder_;
    QStringList options_;
    QProcess process_;
};

/// Runs `task`, and aborts if it fails.
template <class Value>
auto done(Task<Value> task) {
    auto result = runToEnd(std::move(task));
    if (!result)
        qFatal("%s", qUtf8Printable(result.problem().toString()));
    return *result;
}

/// Runs the event loop until `isMet`, for as long as a loaded machine may need.
bool eventually(const std::function<bool()>& isMet);

/// The built-in pack under another name, and starting in a maze with walls.
QByteArray packNamed(const QString& name);

} // namespace brick::test
