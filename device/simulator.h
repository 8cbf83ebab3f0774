#pragma once

#include "support/result.h"
#include "support/system.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <optional>

namespace brick {

/// A simulator's port is a pseudo-terminal, which Windows does not have.
inline constexpr bool kCanSimulate = !kIsWindows;

/// A simulated board, in a process of its own and with a temporary flash. The process ends when its input
/// does, so it cannot outlive this program, however that ends.
class Simulator : public QObject {
    Q_OBJECT

public:
    explicit Simulator(QObject* parent = nullptr);
    ~Simulator() override;

    /// Adds the options for the port, the flash and control. One that is running is replaced, and its flash
    /// is kept.
    Result<> start(const QString& program, const QStringList& arguments);
    /// Also discards the flash.
    void stop();
    /// For a program that a signal is about to end, which runs no destructor. Emits nothing.
    static void discardAll();
    bool isRunning() const { return folder_.has_value(); }

    QString port() const;
    /// One of the simulator's commands.
    void send(const QString& command);
    /// While it is watched, seen() comes often enough for a moving picture.
    void setWatched(bool isWatched);
    /// The latest look at the board; empty before the first.
    const QJsonObject& state() const { return state_; }
    bool isPlugged() const;

signals:
    /// isRunning(), isPlugged() or the word for the board's state has changed.
    void changed();
    void seen();
    /// It has stopped by itself.
    void failed(const QString& cause);

private:
    void endProcess();
    void readAnswers();
    void reportEnd();

    std::optional<QTemporaryDir> folder_;
    QProcess process_;
    QTimer lookTimer_;
    QJsonObject state_;
    int unanswered_ = 0;
};

} // namespace brick
