#include "handheld/host/ports.h"

#include "core/link/usb_identity.h"
#include "device/port_names.h"
#include "device/usb_devices.h"
#include "support/bytes.h"

#include <QFileInfo>

namespace brick::handheld {
namespace {

Port portOf(const UsbDevice& device) {
    const bool isOurs =
        device.product == link::kUsbProduct && device.name == toQString(link::kUsbProductName);
    const Port::Kind kind = device.vendor != link::kUsbVendor ? Port::Kind::Unknown
                            : isOurs                          ? Port::Kind::Ours
                                                              : Port::Kind::OtherPico;
    return {device.path, kind, device.serialNumber, device.socket};
}

} // namespace

std::optional<Port> Port::foundAmong(const QList<Port>& ports) const {
    if (kind == Kind::Unknown) {
        const Port now = portAt(path);
        return portExists(path) && (socket.isEmpty() || now == *this) ? std::optional(now) : std::nullopt;
    }
    QList<Port> matches = ports;
    matches.removeIf([&](const Port& port) { return port.serialNumber != serialNumber; });
    if (const auto same = std::ranges::find(matches, socket, &Port::socket); same != matches.end())
        return *same;
    // Other firmware often gives every board the same serial number, so only ours is followed to another
    // socket.
    return kind == Kind::Ours && matches.size() == 1 ? std::optional(matches.first()) : std::nullopt;
}

QList<Port> findPorts() {
    QList<Port> ports;
    for (const UsbDevice& device : usbSerialPorts())
        if (device.vendor == link::kUsbVendor)
            ports.append(portOf(device));
    std::ranges::sort(ports, {}, [](const Port& port) { return std::pair(port.kind, port.path); });
    return ports;
}

Port portAt(const QString& path) {
    for (const UsbDevice& device : usbSerialPorts())
        if (resolvedPort(device.path) == resolvedPort(path) || QFileInfo(device.path).fileName() == path)
            return portOf(device);
    return {absolutePort(path)};
}

} // namespace brick::handheld
