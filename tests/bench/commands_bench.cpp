// Whole commands, start-up included, with the built-in pack and with the largest allowed.

#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/editor/largest_pack.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"
#include "tests/terminal/pty_session.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

namespace brick::bench {
namespace {

void timeCommand(const QString& what, const QString& line, const QString& lastArgument = {}) {
    const QStringList arguments = (line + u' ' + lastArgument).split(u' ', Qt::SkipEmptyParts);
    test::Outcome outcome;
    const double time = medianMs(9, [&] { outcome = test::runProgram(arguments); });
    // Status 1 from check is a finding, not a failure.
    if (outcome.status == 0 || (outcome.status == 1 && line.startsWith(u"check")))
        report(what, time, u"ms"_s);
    else
        skip(what, outcome.errors.simplified());
}

void measureCommands() {
    const QTemporaryDir folder;
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    const auto restore = qScopeGuard([&before] { QDir::setCurrent(before); });
    if (!writeFile(u"largest.brick"_s, writePack(test::largestPack())))
        return skip(u"Commands"_s, u"nothing can be written"_s);

    timeCommand(u"`--version`, which is start-up alone"_s, u"--version"_s);
    timeCommand(u"`new`"_s, u"new --force builtin.brick"_s);
    timeCommand(u"`run`, 100,000 steps"_s, u"run --keys"_s, QString(100'000, u'.'));
    timeCommand(u"`run --record`, 2,000 steps"_s, u"run --force --record game --keys"_s, QString(2000, u'.'));
    timeCommand(u"`replay --gif`, 2,000 steps"_s, u"replay game --force --gif game.gif"_s);
    timeCommand(u"`export`, a maze for Tiled"_s, u"export maze:3 maze.tmx --force"_s);
    timeCommand(u"`export`, the title's 18 frames at 10x"_s,
                u"export sprite:Title title.png --scale 10 --force"_s);
    timeCommand(u"`inspect`, that picture"_s, u"inspect title.png"_s);
    timeCommand(u"`import`, that maze"_s, u"import maze.tmx --into builtin.brick"_s);
    for (const QString& pack : {u"builtin"_s, u"largest"_s}) {
        const QString which = pack == u"builtin" ? u"built-in pack"_s : u"largest pack"_s;
        timeCommand(u"`check`, "_s + which, u"check %1.brick"_s.arg(pack));
        timeCommand(u"`run --pack`, "_s + which, u"run --pack %1.brick --keys ."_s.arg(pack));
    }
}

void measureTerminal() {
    const QTemporaryDir home;
    test::TestPhone twin;
    QElapsedTimer clock;
    clock.start();
    test::PtySession session({84, 24}, home.path(), {u"--start"_s, u"menu"_s});
    if (!session.waitForFrame(twin.frame()))
        return skip(u"Terminal"_s, u"it showed no menu"_s);
    report(u"Terminal: launch to the whole menu"_s, double(clock.nsecsElapsed()) / 1e6, u"ms"_s);
    report(u"Terminal: key to the whole new menu"_s,
           medianMs(21,
                    [&] {
                        twin.tap(Key::Down);
                        session.type("s");
                        session.waitForFrame(twin.frame());
                    }),
           u"ms"_s);

    session.type("\x7f\r");
    session.waitFor([&] { return session.frame().isInk({0, 47}); });
    constexpr int kSteps = 20;
    session.output.clear();
    QThread::msleep(kSteps * Rules().stepMs);
    session.waitFor([] { return true; });
    report(u"Terminal: output in play"_s, double(session.output.size()) / kSteps, u"bytes a step"_s);
}

const Benchmark kCommandsBenchmark("commands", measureCommands);
const Benchmark kTerminalBenchmark("terminal", measureTerminal);

} // namespace
} // namespace brick::bench
