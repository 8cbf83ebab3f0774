#pragma once

#include "handheld/host/wiring_text.h"

#include <QByteArray>

namespace brick::handheld {

/// A valid UF2 file for the RP2040.
struct Firmware {
    /// The whole file, as the UF2 drive takes it.
    QByteArray uf2;
    // These are empty unless it is ours.
    QString version;
    QString board;
    /// What an update over the serial port sends: all but the loader.
    QByteArray application;
    /// What the board starts with. None if the pins are built into the program, as in the first release.
    std::optional<Wiring> wiring;
    /// The same for every wiring.
    quint32 programChecksum = 0;

    bool isOurs() const { return !application.isEmpty(); }
};

Result<Firmware> readFirmware(const QByteArray& uf2);
Result<Firmware> readFirmwareFile(const QString& path);

/// Lays out the loader and the application, each as the linker made it, and the built-in pack's image.
QByteArray assembleFirmware(const QString& version, const Wiring& wiring, const QByteArray& loader,
                            const QByteArray& application, const QByteArray& builtinPack = {});
/// The same program for another wiring.
Result<Firmware> withWiring(const Firmware& firmware, const Wiring& wiring);

/// The firmware that came with the program. If there is none, the problem says how to add it.
Result<Firmware> bundledFirmware(const Wiring& wiring);
/// For one of knownBoards().
Result<Firmware> bundledFirmware(const QString& board);

} // namespace brick::handheld
