#pragma once

#include <QString>

namespace brick::cube {

/// The board's end of a serial port, which other programs open through a link.
class Pty {
    Q_DISABLE_COPY_MOVE(Pty)

public:
    /// Throws Failure.
    explicit Pty(const QString& link);
    ~Pty();

    /// Whether the port has been opened since the last call. No opening is missed, however short.
    bool takeOpening();
    QByteArray read();
    /// Dropped while nobody has the port open.
    void write(const QByteArray& bytes);

private:
    QString link_;
    QString path_;
    int master_;
    /// Held open, so that the master never hangs up and a killed program's lock can be undone.
    int slave_ = -1;
    int watch_;
    bool isOpen_ = false;
};

/// Adds what is waiting on standard input to `bytes`, without blocking. False once the input has ended.
bool appendStandardInput(QByteArray& bytes);

} // namespace brick::cube
