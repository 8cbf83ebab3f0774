#pragma once

#include "handheld/host/pack_transfer.h"
#include "pack/pack_writer.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/script/games.h"

namespace brick::test {

/// At 125 MHz, with two cycles to an instruction.
inline constexpr int kBoardInstructionsPerSecond = 125'000'000 / 2;

/// A game in Lua, sent to a simulated board and played there beside the desktop's core.
class BoardGame {
public:
    BoardGame(SimulatedBoard& simulator, handheld::Board& board, const Pack& pack)
        : twin(board, send(board, pack), 1), simulator_(simulator) {
        // Starting compiles the scripts, and is no frame.
        simulator_.command(u"skip 500"_s);
        takeBusiestFrame();
    }

    const script::Game& game() const { return twin.shell().script()->game(); }

    /// Gives how many of the board's frames were not the desktop's.
    int play(std::string_view keys) {
        int differences = 0;
        playKeys(
            keys, [this](Key key, bool isDown) { twin.setKey(key, isDown); },
            [&] {
                for (const int frame = game().progress().steps;
                     game().progress().steps == frame && !game().progress().isOver;)
                    twin.step();
                simulator_.command(u"skip 40"_s);
                differences += int(simulator_.panel() != twin.frame());
            });
        for (int key = 0; key < kKeyCount; ++key)
            twin.setKey(Key(key), false);
        return differences;
    }

    /// In instructions, since the last call.
    int takeBusiestFrame() { return simulator_.command(u"load"_s)[u"busiestBurst"].toInt(); }

    Twin twin;

private:
    static CompiledPack send(handheld::Board& board, const Pack& pack) {
        const handheld::PreparedPack prepared = *handheld::preparePack(writePack(pack));
        done(handheld::sendPack(board, prepared));
        return *CompiledPack::open(prepared.body);
    }

    SimulatedBoard& simulator_;
};

} // namespace brick::test
