#pragma once

#include "app/window/device/drawing.h"
#include "handheld/wiring/wiring.h"

namespace brick::app {

/// One wire, from a pin of the Pico to a terminal of a part.
struct Wire {
    /// The physical number.
    int pin;
    QString terminal;
    /// None for a supply or a ground.
    std::optional<handheld::PinRole> role;
    /// What goes in the wire, such as a resistor's value.
    QString inSeries;
};

struct WiredPart {
    QString name;
    QList<Wire> wires;
    /// Its terminals have no names printed on them, so the drawing keeps their order.
    bool isRibbon = false;
};

/// Every wire that `wiring` needs, supplies and grounds included.
QList<WiredPart> wiredParts(const handheld::Wiring& wiring);

Drawing drawWiring(const handheld::Wiring& wiring, const DrawingColours& colours);

} // namespace brick::app
