#pragma once

// A serial port is a file on Linux, and a name such as COM3 on Windows.

#include <QString>

namespace brick {

/// A name that does not depend on the current folder. A link stays a link, since it may later lead elsewhere.
QString absolutePort(const QString& path);
/// The same for every name of one port.
QString resolvedPort(const QString& path);

bool portExists(const QString& path);
bool isSerialPort(const QString& path);
bool mayUsePort(const QString& path);

} // namespace brick
