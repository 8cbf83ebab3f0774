#pragma once

#include "device/job.h"
#include "device/port_watcher.h"
#include "handheld/host/tether.h"

#include <QDateTime>
#include <QHash>

namespace brick::handheld {

/// The window's connection to a board. It connects to one of ours when that is plugged in, finds it again
/// after a replug, and runs one job at a time.
class Session : public QObject {
    Q_OBJECT

public:
    /// Something that the user has asked for, and can ask for again.
    struct Operation {
        /// Shown above the cause if it fails, such as "Sending the pack failed".
        QString failureTitle;
        /// The task gives a report.
        std::function<Task<QString>()> makeTask;
        bool needsConnection = true;
    };

    struct FailedOperation {
        Operation operation;
        /// The cause, and what the board now holds.
        QString text;
        /// The board that it had reached, if any.
        std::optional<Port> port;
    };

    explicit Session(QObject* parent = nullptr);

    Board& board() { return board_; }
    Tether& tether() { return tether_; }
    const QList<Port>& ports() const { return ports_; }
    /// The port that is in use, or is waited for.
    const std::optional<Port>& chosenPort() const { return chosenPort_; }
    bool isBusy() const { return job_.isRunning(); }
    /// It stays until it is dismissed or another operation starts, whatever the connection does meanwhile.
    const std::optional<FailedOperation>& failure() const { return failure_; }
    /// Whether the latest notice says why the board is not connected.
    bool hasConnectionProblem() const { return hasConnectionProblem_; }

    /// Sets the port for all jobs from now on, and opens nothing.
    void choose(const std::optional<Port>& port);
    /// Keeps to this port, which is opened whenever it is there, and passes over every other board. What was
    /// running, had failed or was tethered ends. None lifts that.
    void confineTo(const std::optional<Port>& port);
    void connectToBoard();
    /// As connectToBoard(), but the job also succeeds if the port is absent or has other firmware.
    void probe();
    /// The board is not connected again until it is chosen or replugged.
    void disconnectFromBoard();
    /// What probe() does, for use within an operation.
    Task<> connectIfOurs();

    void run(const Operation& operation);
    /// Runs the failed operation again, on the same board.
    void retry();
    void dismissFailure();
    void cancel();

signals:
    /// isBusy(), chosenPort(), failure(), or the board's connection or info.
    void changed();
    void portsChanged();
    void notice(const QString& message);
    /// After success it comes from the event loop, so a dialog may be opened.
    void jobFinished(bool hasSucceeded);

private:
    Task<Result<>> tryConnect();
    Task<> ensureConnected();
    Task<> perform(Operation operation);
    void start(Task<> task);
    void finish(const Result<>& result);
    void tell(const QString& message, bool isConnectionProblem = false);
    void scanPorts();

    Board board_;
    Tether tether_{board_};
    PortWatcher watcher_;
    QList<Port> ports_;
    std::optional<Port> chosenPort_;
    std::optional<Port> confinedTo_;
    /// Ports that are not tried again by themselves until their node changes, as by a replug or a new
    /// permission.
    QHash<QString, QDateTime> tried_;
    /// What the job is running, unless it only connects, and the board that it has reached.
    std::optional<Operation> operation_;
    std::optional<Port> operationPort_;
    std::optional<FailedOperation> failure_;
    bool hasConnectionProblem_ = false;
    /// Last, so that it is destroyed first.
    Job job_;
};

} // namespace brick::handheld
