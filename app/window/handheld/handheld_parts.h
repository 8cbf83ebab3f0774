#pragma once

#include "app/window/device/guide.h"
#include "handheld/wiring/wiring.h"

namespace brick::app {

/// A preset's short name, and what sets it apart from the others.
std::pair<QString, QString> describeHardware(const QString& preset);

/// What to buy for that wiring.
QList<Part> partsFor(const handheld::Wiring& wiring);

} // namespace brick::app
