#pragma once

#include "support/result.h"

#include <QByteArray>
#include <QStringList>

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

    bool isOurs() const { return !application.isEmpty(); }
};

Result<Firmware> readFirmware(const QByteArray& uf2);
Result<Firmware> readFirmwareFile(const QString& path);

/// Lays out the loader and the application, each as the linker made it.
QByteArray assembleFirmware(const QString& version, const QString& board, const QByteArray& loader,
                            const QByteArray& application);

/// The boards for which firmware is built; the first is the usual one.
QStringList knownBoards();
/// The firmware that came with the program. If there is none, the problem says how to add it.
Result<Firmware> bundledFirmware(const QString& board);

} // namespace brick::handheld
