#pragma once

#include "support/result.h"

#include <QSerialPort>
#include <QTimer>

#include <optional>

namespace brick {

/// Why `path` cannot be opened as a port, and what to do about it; none if it can.
std::optional<Problem> problemWithPort(const QString& path);

/// A board's port, which names the real cause of each failure.
class SerialPort : public QSerialPort {
    Q_OBJECT

public:
    explicit SerialPort(QObject* parent = nullptr);
    ~SerialPort() override { hangUp(); }

    Result<> openAt(const QString& path, int baudRate);
    /// Closes at once, and drops what is still to be sent.
    void hangUp();

    /// As it was given to openAt().
    const QString& path() const { return path_; }
    Problem unpluggedProblem() const;

signals:
    /// Call hangUp(), or this comes again without end.
    void unplugged();

private:
    QString path_;
    /// What `path_` leads to.
    QString device_;
    QTimer presenceTimer_;
};

} // namespace brick
