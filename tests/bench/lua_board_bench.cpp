// The example games, played to their ends on the real firmware in the simulator.

#include "tests/bench/bench.h"
#include "tests/handheld/board_game.h"

namespace brick::bench {
namespace {

void measureLuaOnBoard() {
    test::SimulatedBoard simulator;
    handheld::Board board;
    simulator.connect(board);
    for (const QString& name : {u"moth"_s, u"marble"_s}) {
        test::BoardGame played(simulator, board, test::exampleGame(name));
        if (played.play(test::winningKeys(name)) != 0 || !played.game().world().isOver)
            qFatal("The board did not play the desktop's game");
        report(u"Lua on the board: the busiest frame of %1, of its time"_s.arg(name),
               100.0 * played.takeBusiestFrame() * played.game().world().frameRate /
                   test::kBoardInstructionsPerSecond,
               u"%"_s, atMost(50));
    }
}

const Benchmark kLuaBoardBenchmark("lua-board", measureLuaOnBoard);

} // namespace
} // namespace brick::bench
