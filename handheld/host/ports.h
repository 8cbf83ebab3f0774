#pragma once

#include "support/result.h"

#include <QList>

#include <optional>

namespace brick::handheld {

/// A serial port that may have a board on it.
struct Port {
    /// What its USB identity says. Only Ours is ever opened unasked.
    enum class Kind { Ours, OtherPico, Unknown };

    QString path;
    Kind kind = Kind::Unknown;
    QString serialNumber;
    /// See UsbDevice. Empty for a port that is not on USB, such as the simulator's.
    QString socket;

    /// Where the same board is now, since a replugged one may come back under another name; none while it is
    /// away.
    std::optional<Port> foundAmong(const QList<Port>& ports) const;

    friend bool operator==(const Port&, const Port&) = default;
};

/// Every Pico with a serial port, ours first. It opens none of them.
QList<Port> findPorts();

/// The port that the user has named, which need not exist.
Port portAt(const QString& path);

} // namespace brick::handheld
