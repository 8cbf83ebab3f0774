#pragma once

#include "handheld/host/job.h"
#include "handheld/host/port_watcher.h"
#include "handheld/host/tether.h"

#include <QDateTime>
#include <QHash>

namespace brick::handheld {

/// A window's dealings with a board: takes up one of ours when it is plugged in, finds it again when it is
/// replugged, and does one piece of work at a time.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Board& board() { return board_; }
    Tether& tether() { return tether_; }
    const QList<Port>& ports() const { return ports_; }
    /// The port that is in use, or is waited for.
    const std::optional<Port>& wanted() const { return wanted_; }
    bool isBusy() const { return job_.isRunning(); }

    /// The port for all work from now on; nothing is opened yet.
    void choose(const std::optional<Port>& port);
    void connectToBoard();
    /// The board is then left alone until it is chosen or replugged.
    void disconnectFromBoard();

    /// Connects if need be, runs `work`, and reports what it gives.
    void run(Task<QString> work);
    /// The same, for work that needs no board of ours.
    void runUnconnected(Task<QString> work);
    /// Connects if what is on the port is ours, and says why if it is something else.
    Task<> probe();
    void cancel();

signals:
    /// isBusy(), wanted() or the board's connection or info.
    void changed();
    void portsChanged();
    /// Plain text, for the user.
    void reported(const QString& message);
    void failed(const QString& message);
    /// Work has ended well. It comes from the event loop, so a dialog may be opened.
    void succeeded();
    void cancelled();

private:
    Task<> ensureConnected();
    Task<QString> connected(Task<QString> work);
    Task<> announce(Task<QString> work);
    void start(Task<> task);
    void finish(const Result<>& result);
    void look();

    Board board_;
    Tether tether_{board_};
    PortWatcher watcher_;
    QList<Port> ports_;
    std::optional<Port> wanted_;
    /// Ports that are not tried again by themselves until their node changes, as by a replug or a new
    /// permission.
    QHash<QString, QDateTime> tried_;
    /// Last, so that it is the first to go.
    Job job_;
};

} // namespace brick::handheld
