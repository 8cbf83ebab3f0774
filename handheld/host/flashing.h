#pragma once

#include "handheld/host/board.h"
#include "handheld/host/drive.h"
#include "handheld/host/firmware_file.h"

namespace brick::handheld {

struct FlashPlan {
    Firmware firmware;
    /// Where the board is, or will be; none for one that shows only its drive.
    std::optional<Port> port;
    /// The drive's folder, if the user has named it.
    QString drive;
};

/// The bundled firmware, with the wiring that the board has.
Result<Firmware> firmwareUpdateFor(const BoardInfo& board);
/// Whether `firmware` is another program than the board's, and not an older version.
bool isBehind(const BoardInfo& board, const Firmware& firmware);

/// Our firmware goes to a board that runs ours over the serial port. All else goes through the drive.
bool goesOverSerial(const Board& board, const Firmware& firmware);

/// What will be replaced, to be said before flash() does it.
QString describePlan(const FlashPlan& plan, const Board& board);

/// Writes only to the board on the plan's port, to the drive that the plan names, or else to the only Pico
/// that waits for firmware. Ends once a board with our firmware answers again, with that firmware's wiring,
/// and gives a report.
Task<QString> flash(Board& board, FlashPlan plan);

} // namespace brick::handheld
