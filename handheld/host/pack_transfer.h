#pragma once

// Between .brick files and the board. A pack's slot holds its image, which decompiles to the canonical text.
// A file that was written any other way follows the image, compressed, so that it too comes back as it was.

#include "handheld/host/board.h"

namespace brick::handheld {

/// A pack, ready to send.
struct Parcel {
    QString name;
    QByteArray body;
    /// False if the file's own text did not fit, so that only the canonical one will come back.
    bool isExact = true;
    /// Sentences about what would spoil a game. They do not stop the sending.
    QStringList warnings;
};

/// Refuses a pack with any damage, since that part would be lost.
Result<Parcel> parcelOf(const QByteArray& text);
Result<Parcel> parcelOfFile(const QString& path);

/// Backs up the pack that it replaces, and gives a report.
Task<QString> sendPack(Board& board, Parcel parcel);
/// The text of a .brick file.
Task<QByteArray> fetchPack(Board& board);

/// Backs up all that it replaces, and gives a report.
Task<QString> restoreFromFile(Board& board, QString path);
Task<QString> backUpToFile(Board& board, QString path);

} // namespace brick::handheld
