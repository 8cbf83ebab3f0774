#include "app/cli/device.h"

#include "support/literals.h"

namespace brick::app {

Device::Device(Invocation& invocation) : invocation_(invocation) {
    invocation.addOption(u"port"_s, tr("PATH"), tr("The board's serial port, if it is not found by itself."));
    invocation.parse();
    QObject::connect(&board, &handheld::Board::progressed, printProgress);
}

std::optional<handheld::Port> Device::port() const {
    using handheld::Port;
    if (invocation_.has(u"port"_s))
        return handheld::portAt(invocation_.required(u"port"_s));
    QList<Port> ports = handheld::findPorts();
    ports.removeIf([](const Port& port) { return port.kind != Port::Kind::Ours; });
    if (ports.size() > 1)
        fail({tr("Several boards are plugged in. Name one with --port; “device list” shows them.")});
    return ports.isEmpty() ? std::nullopt : std::optional(ports.first());
}

handheld::Board& Device::connected() {
    const auto chosen = port();
    if (!chosen)
        fail({tr("No board was found. Plug it in, with a cable that carries data, or name its port with "
                 "--port.")});
    run(board.connectTo(*chosen));
    return board;
}

} // namespace brick::app
