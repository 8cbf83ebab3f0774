// The real firmware in the simulator.

#include "app/window/handheld/live_feed.h"
#include "editor/document/document.h"
#include "editor/workspace/live_phone.h"
#include "handheld/host/flashing.h"
#include "handheld/host/pack_transfer.h"
#include "handheld/host/tether.h"
#include "handheld/storage/flash.h"
#include "pack/pack_writer.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/editor/largest_pack.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/script/games.h"

#include <QCoreApplication>

namespace brick::bench {
namespace {

using namespace std::chrono_literals;
using test::done;

void measureFirmware(test::SimulatedBoard& simulator, handheld::Board& board) {
    // The board answers before it draws, and must be asleep again for a frame to be counted by itself.
    test::Twin twin(board, {}, 3310, [&](test::Twin&) { simulator.command(u"skip 10"_s); });
    // Starting afresh checks the whole pack, and is no frame.
    simulator.command(u"load"_s);
    test::tour(twin);
    const QJsonObject load = simulator.command(u"load"_s);
    report(u"Firmware: busiest frame of a game, the menus and the demo"_s, load[u"busiestBurst"].toInt(),
           u"instructions"_s, atMost(250'000));
    report(u"Firmware: the application, with Lua and the built-in pack"_s,
           double(handheld::bundledFirmware(u"v1"_s)->application.size()) / 1024, u"KB"_s, atMost(256));
    report(u"Firmware: RAM, with the deepest stack"_s, load[u"ramUsed"].toInt() / 1024.0, u"KB"_s,
           atMost(64));
}

/// Nothing on the phone moves so fast by itself, so a key on the test card is pressed and let go in turn.
void measureMirror(handheld::Board& board) {
    constexpr int kFrames = 300;
    constexpr std::chrono::microseconds kPeriod(16'500);
    handheld::Tether tether(board);
    test::Twin twin(board, {}, 1);
    // Past the title, to Settings, and up round them to the test card.
    twin.open(snake::Page::Settings);
    for (const Key key : {Key::Up, Key::Navi})
        twin.tap(key);
    tether.setMode(link::Mode::Mirror);
    done(pause(50ms));
    int frames = 0;
    QObject::connect(&tether, &handheld::Tether::frameShown, [&] { ++frames; });

    QElapsedTimer clock;
    clock.start();
    for (int frame = 1; frame <= kFrames; ++frame) {
        const auto wait = frame * kPeriod - std::chrono::nanoseconds(clock.nsecsElapsed());
        done(pause(std::max(std::chrono::floor<std::chrono::milliseconds>(wait), 0ms)));
        KeySet down;
        down.set(Key::Five, frame % 2 != 0);
        tether.press(down);
    }
    done(board.link().ask(link::Poll()));
    report(u"Tether: mirror"_s, frames * 1e9 / double(clock.nsecsElapsed()), u"frames/s"_s, atLeast(60));
    report(u"Tether: frames lost of %1"_s.arg(kFrames), std::max(kFrames - frames, tether.framesLost()), {},
           atMost(0));
    tether.setMode(link::Mode::Alone);
}

void measureLiveDesign(test::SimulatedBoard& simulator, handheld::Board& board) {
    editor::Document document;
    const emulator::Preferences preferences;
    const editor::LivePhone phone(document, preferences);
    handheld::Tether tether(board);
    const app::LiveFeed feed(*phone.source(), tether);
    tether.setMode(link::Mode::Live);
    done(board.link().ask(link::Poll()));

    Maze maze = document.chosenMaze();
    int wall = 0;
    const double ms = medianMs(15, [&] {
        const Canvas before = phone.source()->frame();
        maze.walls.insert(Cell::at(wall++, 0));
        if (!document.edit(maze, {}) || phone.source()->frame() == before)
            qFatal("The edit changed nothing");
        while (simulator.panel() != phone.source()->frame())
            QCoreApplication::processEvents();
    });
    report(u"Tether: a maze edit to the board's panel"_s, ms, u"ms"_s, atMost(100));
    tether.setMode(link::Mode::Alone);
}

void measureTransfers(test::SimulatedBoard& simulator, handheld::Board& board) {
    const QByteArray blank = simulator.flash();
    const auto measure = [&](const QString& what, const Pack& pack, int rounds, double budgetMs) {
        const QByteArray text = writePack(pack);
        std::vector<double> times;
        for (int round = 0; round < rounds; ++round) {
            simulator.powerCycle(blank);
            simulator.connect(board);
            times.push_back(
                medianMs(1, [&] { done(handheld::sendPack(board, *handheld::preparePack(text))); }));
        }
        report(u"Tether: %1 stored and verified"_s.arg(what), centile(times, 0.5), u"ms"_s, atMost(budgetMs));
    };
    measure(u"Moth, a game in Lua,"_s, test::exampleGame(u"moth"_s), 3, 1000);
    measure(u"the largest pack"_s, test::largestPack(), 1, 5000);
    measure(u"the built-in pack"_s, editor::Document().pack(), 3, 1000);
    const handheld::FlashPlan plan{*handheld::bundledFirmware(u"v1"_s)};
    report(u"Tether: a firmware update, until the board answers"_s,
           medianMs(1, [&] { done(handheld::flash(board, plan)); }), u"ms"_s, atMost(5000));
}

void measureHandheld() {
    test::SimulatedBoard simulator;
    handheld::Board board;
    simulator.connect(board);
    measureFirmware(simulator, board);
    measureMirror(board);
    measureLiveDesign(simulator, board);
    measureTransfers(simulator, board);
}

const Benchmark kHandheldBenchmark("handheld", measureHandheld);

} // namespace
} // namespace brick::bench
