#pragma once

#include "cube/host/flashing.h"
#include "cube/logic/show.h"
#include "device/job.h"

#include <QElapsedTimer>

namespace brick::cube {

/// The window's connection to a real cube. It runs one job at a time, and opens only a port that it is given.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    /// Restarts the cube, and then listens to its log.
    void connectTo(const QString& path);
    void disconnectFromCube();
    /// Writes the bundled firmware with these settings, and then connects.
    void flash(const QString& path, const Settings& settings);
    void cancel();
    void dismissFailure();

    /// The cube shows it in place of its own game, to which it returns a second after the last one.
    void sendFrame(const Frame& frame);

    bool isBusy() const { return job_.isRunning(); }
    bool isConnected() const { return !version_.isEmpty(); }
    /// Of the firmware that is connected.
    const QString& version() const { return version_; }
    /// What the connected cube plays with; none if its firmware does not say.
    std::optional<Settings> settings() const;
    /// What the connected cube shows now. Its own game is played again here from its seed.
    const Frame& frame();
    /// Since it was connected.
    int gamesWon() const { return gamesWon_; }
    int gamesLost() const { return gamesLost_; }
    /// Why the last job failed; empty if it did not, or once that is dismissed.
    const QString& failure() const { return failure_; }
    /// Whether the running or failed job had got no further than flashing.
    bool isFlashing() const { return isFlashing_; }

signals:
    /// Any of the above.
    void changed();
    void progressed(const QString& stage, int done, int total);
    void logged(const QString& line);
    void notice(const QString& message);

private:
    void hangUp();
    void catchUp();
    void start(Task<> task);
    void finish(const Result<>& result);
    Task<> flashAndGreet(QString path, Settings settings);
    Task<> greet(QString path);
    void readLog();
    void followGreeting(const QString& line);

    SerialPort port_;
    Flasher flasher_;
    QString version_;
    std::optional<Show> show_;
    Frame frame_{};
    QElapsedTimer sinceGreeting_;
    qint64 nextFrameMs_ = 0;
    int gamesWon_ = 0;
    int gamesLost_ = 0;
    QString failure_;
    bool isFlashing_ = false;
    /// Last, so that it is destroyed first.
    Job job_;
};

} // namespace brick::cube
