#pragma once

// Wiring in words: for messages, for forms, and as the NAME=VALUE settings of the command line.

#include "handheld/wiring/wiring.h"
#include "support/result.h"

#include <QList>
#include <QStringList>

namespace brick::handheld {

/// The names of the presets.
QStringList knownBoards();
/// Names are in any letter case.
Result<Wiring> presetNamed(const QString& name);
/// What a preset is, such as "A breadboard with a Nokia 5110 display".
QString describePreset(const QString& name);

/// Such as "CLK": what that kind of display module has beside the terminal.
QString printedName(PinRole role, Display display);
/// Such as "Display clock (CLK)".
QString titleOf(PinRole role, Display display);
/// Such as "GP18 (pin 24)".
QString describePin(Pin pin);

/// A sentence about what is wrong with that pin; empty if nothing is.
QString problemWith(const Wiring& wiring, PinRole role);
/// One for each pin that has a problem.
QStringList problemsWith(const Wiring& wiring);

/// Names and values, such as "buzzer" and "GP15". Unused pins are left out.
QList<std::pair<QString, QString>> settingsOf(const Wiring& wiring);
/// Applies texts such as "buzzer=10" or "rotation=180,motor=none". The result is valid.
Result<Wiring> withSettings(Wiring wiring, const QStringList& settings);

} // namespace brick::handheld
