#include "core/snake/scores.h"

#include "core/engine/crc32.h"
#include "core/pack/records.h"

namespace brick::snake {

static_assert(kAppId == 0, "ScoreList tells Snake's tables by it");

std::uint32_t ScoreTable::idOf(const Rules& rules, const Maze& maze) {
    std::array<std::uint8_t, 2 * TagWriter::kLargestField> buffer;
    ByteWriter writer(buffer);
    transfer(writer, rules);
    transfer(writer, maze);
    return crc32(writer.written());
}

std::optional<Placing> ScoreTable::submit(Store& store, const Game& game, bool wasPaused) {
    return enter(store, recordOf(idOf(game.rules(), game.setup().maze)),
                 {game.score(), game.setup().level, game.setup().seed}, wasPaused);
}

void ScoreTable::sign(Store& store, const Game& game, Initials initials) {
    ScoreList::sign(store, recordOf(idOf(game.rules(), game.setup().maze)),
                    {game.score(), game.setup().level, game.setup().seed, initials});
}

} // namespace brick::snake
