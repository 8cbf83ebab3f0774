#include "handheld/host/ports.h"

#include "core/link/usb_identity.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSerialPortInfo>

#include <filesystem>

namespace brick::handheld {

std::optional<Port> Port::foundAmong(const QList<Port>& ports) const {
    if (serialNumber.isEmpty())
        return QFileInfo::exists(path) ? std::optional(*this) : std::nullopt;
    const auto found = std::ranges::find(ports, serialNumber, &Port::serialNumber);
    return found != ports.end() ? std::optional(*found) : std::nullopt;
}

Port::Kind kindOf(quint16 vendor, quint16 product, const QString& productName) {
    if (vendor != link::kUsbVendor)
        return Port::Kind::Unknown;
    const bool isOurs = product == link::kUsbProduct && productName == toQString(link::kUsbProductName);
    return isOurs ? Port::Kind::Ours : Port::Kind::OtherPico;
}

QList<Port> findPorts() {
    QList<Port> ports;
    for (const QSerialPortInfo& info : QSerialPortInfo::availablePorts()) {
        const Port::Kind kind = kindOf(info.vendorIdentifier(), info.productIdentifier(), info.description());
        if (kind != Port::Kind::Unknown)
            ports.append({info.systemLocation(), kind, info.serialNumber(), info.description()});
    }
    std::ranges::sort(ports, {}, [](const Port& port) { return std::pair(port.kind, port.path); });
    return ports;
}

Port portAt(const QString& path) {
    const QFileInfo file(path);
    for (const Port& port : findPorts())
        if (port.path == file.canonicalFilePath() || port.path == u"/dev/"_s + path)
            return port;
    return {file.absoluteFilePath()};
}

std::optional<Problem> obstacleTo(const QString& path) {
    const QFileInfo file(path);
    std::error_code error;
    QString cause;
    if (!file.exists())
        cause = QCoreApplication::translate(
            "Ports", "there is no such port. Plug the board in, with a cable that carries data.");
    else if (!std::filesystem::is_character_file(file.filesystemFilePath(), error))
        cause = QCoreApplication::translate("Ports", "this is not a serial port");
    else if (!file.isReadable() || !file.isWritable())
        cause = QCoreApplication::translate("Ports",
                                            "you have no permission to use the port. Install the udev rule "
                                            "%1 and replug the board, or run “%2” and log in again.")
                    .arg(u"70-brickphone.rules", u"sudo adduser $USER dialout");
    return cause.isEmpty() ? std::nullopt : std::optional(Problem{.cause = cause, .file = path});
}

} // namespace brick::handheld
