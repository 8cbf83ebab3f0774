#pragma once

// Tells the user of score tables that a board has dropped, or may have to drop, for lack of room.

#include "handheld/host/board.h"

namespace brick {
class PackView;
}

namespace brick::handheld {

/// Sentences that name the tables, as far as the board's pack has them; empty if none was dropped.
Task<QString> describeDroppedScores(Board& board);
/// A warning if `pack` has more tables than the board is sure to have room for; else empty.
Task<QString> warnOfScoreRoom(Board& board, PackView pack);

} // namespace brick::handheld
