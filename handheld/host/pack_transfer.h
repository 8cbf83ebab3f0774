#pragma once

// Sends .brick files to the board and fetches them back. A pack's slot holds its compiled image, which
// decompiles to the text that Brickphone would write. If the file's text differs from that, it is stored
// compressed after the image, so that the file comes back unchanged.

#include "handheld/host/board.h"

namespace brick::handheld {

/// A pack, ready to send.
struct PreparedPack {
    QString name;
    QByteArray body;
    /// False if the file's own text did not fit, so that only the canonical one will come back.
    bool isExact = true;
    /// Sentences about what would spoil a game. They do not stop the sending.
    QStringList warnings;
};

/// Refuses a pack with any damage, since that part would be lost.
Result<PreparedPack> preparePack(const QByteArray& text);
Result<PreparedPack> preparePackFile(const QString& path);

/// Backs up the pack that it replaces, and gives a report.
Task<QString> sendPack(Board& board, PreparedPack pack);
/// The text of a .brick file.
Task<QByteArray> fetchPack(Board& board);

} // namespace brick::handheld
