#include "cube/host/tally.h"

namespace brick::cube {

void Tally::playGame() {
    for (; !game_.hasWon(settings_) && !game_.isTrapped(); ++moves_)
        game_.move(game_.choose(settings_));
    ++games_;
    won_ += game_.hasWon(settings_) ? 1 : 0;
    lengths_ += game_.length();
    game_.restart();
}

} // namespace brick::cube
