#include "device/serial_port.h"

#include "device/port_names.h"
#include "device/usb_devices.h"
#include "support/system.h"

namespace brick {

std::optional<Problem> problemWithPort(const QString& path) {
    QString cause;
    if (!portExists(path))
        cause = SerialPort::tr("there is no such port. Plug the board in, with a cable that carries data.");
    else if (!isSerialPort(path))
        cause = SerialPort::tr("this is not a serial port");
    else if (isSandboxed() && !resolvedPort(path).startsWith(u"/dev/pts/"))
        cause = SerialPort::tr("real ports are not opened while %1 is set").arg(u"BRICKPHONE_DEVICE_ROOT");
    else if (!mayUsePort(path))
        cause = SerialPort::tr("you have no permission to use the port. Install the udev rule "
                               "%1 and replug the board, or run “%2” and log in again.")
                    .arg(u"70-brickphone.rules", u"sudo adduser $USER dialout");
    return cause.isEmpty() ? std::nullopt : std::optional(Problem{.cause = cause, .file = path});
}

SerialPort::SerialPort(QObject* parent) : QSerialPort(parent) {
    connect(this, &QSerialPort::errorOccurred, this, [this](SerialPortError cause) {
        if (isOpen() && (cause == ReadError || cause == WriteError || cause == ResourceError))
            emit unplugged();
    });
    // Qt 6.8 reports no error for a port that hangs up while it is only being read.
    presenceTimer_.setInterval(std::chrono::milliseconds(200));
    presenceTimer_.callOnTimeout(this, [this] {
        if (!isOpen())
            presenceTimer_.stop();
        else if (!portExists(device_))
            emit unplugged();
    });
}

Result<> SerialPort::openAt(const QString& path, int baudRate) {
    hangUp();
    if (const auto problem = problemWithPort(path))
        return *problem;
    path_ = path;
    // The lock is taken by name, so every name of a port must come to the same one.
    device_ = resolvedPort(path);
    setPortName(device_);
    setBaudRate(baudRate);
    if (!open(QIODevice::ReadWrite)) {
        // Permission has been checked, which leaves the other meaning of that error.
        const QString busy =
            kIsWindows
                ? tr("the port is busy. Close the program that is using it: another Brickphone, or a serial "
                     "monitor.")
                : tr("the port is busy. Close the program that is using it: another Brickphone, a serial "
                     "monitor, or ModemManager, which our udev rule keeps away.");
        const QString cause = error() == PermissionError
                                  ? busy
                                  : tr("this cannot be opened as a serial port: %1").arg(errorString());
        return Problem{.cause = cause, .file = path};
    }
    presenceTimer_.start();
    return {};
}

void SerialPort::hangUp() {
    if (!isOpen())
        return;
    const QSignalBlocker noMoreErrors(this);
    // Closing would otherwise wait for a board that does not read.
    clear(Output);
    setDataTerminalReady(false);
    close();
}

Problem SerialPort::unpluggedProblem() const {
    return {.cause = tr("the board was unplugged or switched off. Plug it in again."), .file = path_};
}

} // namespace brick
