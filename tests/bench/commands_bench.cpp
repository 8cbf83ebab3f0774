// Whole commands, start-up included, with the built-in pack and with the largest allowed.

#include "editor/pack/pack_writer.h"
#include "support/files.h"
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
        report(what, time, u"ms"_qs);
    else
        skip(what, outcome.errors.simplified());
}

void measureCommands() {
    const QTemporaryDir folder;
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    const auto restore = qScopeGuard([&before] { QDir::setCurrent(before); });
    if (!writeFile(u"largest.brick"_qs, editor::writePack(test::largestPack())))
        return skip(u"Commands"_qs, u"nothing can be written"_qs);

    timeCommand(u"`--version`, which is start-up alone"_qs, u"--version"_qs);
    timeCommand(u"`new`"_qs, u"new --force builtin.brick"_qs);
    timeCommand(u"`run`, 100,000 steps"_qs, u"run --keys"_qs, QString(100'000, u'.'));
    timeCommand(u"`run --record`, 2,000 steps"_qs, u"run --force --record game --keys"_qs,
                QString(2000, u'.'));
    timeCommand(u"`replay --gif`, 2,000 steps"_qs, u"replay game --force --gif game.gif"_qs);
    timeCommand(u"`export`, a maze for Tiled"_qs, u"export maze:3 maze.tmx --force"_qs);
    timeCommand(u"`export`, the title's 18 frames at 10x"_qs,
                u"export sprite:Title title.png --scale 10 --force"_qs);
    timeCommand(u"`inspect`, that picture"_qs, u"inspect title.png"_qs);
    timeCommand(u"`import`, that maze"_qs, u"import maze.tmx --into builtin.brick"_qs);
    for (const QString& pack : {u"builtin"_qs, u"largest"_qs}) {
        const QString which = pack == u"builtin" ? u"built-in pack"_qs : u"largest pack"_qs;
        timeCommand(u"`check`, "_qs + which, u"check %1.brick"_qs.arg(pack));
        timeCommand(u"`run --pack`, "_qs + which, u"run --pack %1.brick --keys ."_qs.arg(pack));
    }
}

void measureTerminal() {
    const QTemporaryDir home;
    test::TestPhone twin;
    QElapsedTimer clock;
    clock.start();
    test::PtySession session({84, 24}, home.path(), {u"--start"_qs, u"menu"_qs});
    if (!session.waitForFrame(twin.frame()))
        return skip(u"Terminal"_qs, u"it showed no menu"_qs);
    report(u"Terminal: launch to the whole menu"_qs, double(clock.nsecsElapsed()) / 1e6, u"ms"_qs);
    report(u"Terminal: key to the whole new menu"_qs,
           medianMs(21,
                    [&] {
                        twin.tap(Key::Down);
                        session.type("s");
                        session.waitForFrame(twin.frame());
                    }),
           u"ms"_qs);

    session.type("\x7f\r");
    session.waitFor([&] { return session.frame().isInk({0, 47}); });
    constexpr int kSteps = 20;
    session.output.clear();
    QThread::msleep(kSteps * Rules().stepMs);
    session.waitFor([] { return true; });
    report(u"Terminal: output in play"_qs, double(session.output.size()) / kSteps, u"bytes a step"_qs);
}

const Benchmark kCommandsBenchmark("commands", measureCommands);
const Benchmark kTerminalBenchmark("terminal", measureTerminal);

} // namespace
} // namespace brick::bench
