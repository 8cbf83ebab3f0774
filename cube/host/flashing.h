#pragma once

#include "device/serial_port.h"
#include "device/task.h"

namespace brick::cube {

/// The ports that may be a cube's. Many other adapters have the same USB identity, so none is opened unasked.
QStringList likelyPorts();

/// Opens the port, and restarts the chip in its boot loader.
Task<> openAndReset(SerialPort& port, QString path, int baudRate);

/// Writes firmware through the board's boot loader, which speaks STK500 version 1.
class Flasher : public QObject {
    Q_OBJECT

public:
    explicit Flasher(QObject* parent = nullptr);

    /// Writes `firmware` from address 0, and reads all of it back. The port is closed again however it ends.
    Task<> flash(QString path, QByteArray firmware);

    /// What the cube holds, if the last flash() has failed or was cancelled.
    QString stateNote() const;

signals:
    void progressed(const QString& stage, int done, int total);

private:
    Task<> enterBootLoader(QString path);
    Task<bool> synchronise();
    Task<> checkSignature();
    Task<> writePage(int address, QByteArray page);
    Task<QByteArray> readPage(int address);
    /// Gives the data of the reply.
    Task<QByteArray> ask(QByteArray request, int replySize = 0);
    /// Gives false if they have not come within `patience`.
    Task<bool> waitForBytes(int count, std::chrono::milliseconds patience);
    [[noreturn]] void failWith(const QString& cause) const;

    SerialPort port_;
    bool hasBegunWriting_ = false;
};

} // namespace brick::cube
