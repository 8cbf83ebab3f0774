// The real executable on a local pseudo-terminal.

#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/script/games.h"
#include "tests/support/test_phone.h"
#include "tests/terminal/pty_session.h"

#include <QTemporaryDir>

namespace brick::bench {
namespace {

/// Of all that the program writes in that time.
double bytesIn(test::PtySession& session, int milliseconds) {
    session.output.clear();
    QElapsedTimer clock;
    clock.start();
    session.waitFor([&] { return clock.hasExpired(milliseconds); });
    return double(session.output.size());
}

void measureSnakeInTerminal() {
    const QTemporaryDir home;
    test::TestPhone twin;
    QElapsedTimer clock;
    clock.start();
    test::PtySession session({84, 24}, home.path(), {u"--start"_s, u"menu"_s});
    if (!session.waitForFrame(twin.frame()))
        return skip(u"Terminal"_s, u"it showed no menu"_s);
    report(u"Terminal: launch to the whole menu"_s, double(clock.nsecsElapsed()) / 1e6, u"ms"_s, atMost(50));
    report(u"Terminal: key to the whole new menu"_s,
           medianMs(21,
                    [&] {
                        twin.tap(Key::Down);
                        session.type("s");
                        session.waitForFrame(twin.frame());
                    }),
           u"ms"_s, atMost(2));

    session.type("\x7f\r");
    session.waitFor([&] { return session.frame().isInk({0, 47}); });
    constexpr int kSteps = 20;
    report(u"Terminal: output in play"_s, bytesIn(session, kSteps * Rules().stepMs) / kSteps,
           u"bytes a step"_s, atMost(200));
}

void measureLuaInTerminal(const QString& name, const Pack& pack, double kilobytesASecond) {
    const QString what = u"Terminal, %1: "_s.arg(name);
    const QTemporaryDir home;
    const QString path = home.filePath(u"game.brick"_s);
    orFail(writeFile(path, writePack(pack)));
    QElapsedTimer clock;
    clock.start();
    test::PtySession session({84, 24}, home.path(), {path});
    if (!session.waitFor([&] { return session.frame() != Canvas(); }))
        return skip(what + u"launch"_s, u"it showed nothing"_s);
    report(what + u"launch to the first picture"_s, double(clock.nsecsElapsed()) / 1e6, u"ms"_s, atMost(100));
    session.type("5");
    report(what + u"output in play"_s, bytesIn(session, 2000) / 2000, u"KB/s"_s, atMost(kilobytesASecond));
}

void measureTerminal() {
    measureSnakeInTerminal();
    measureLuaInTerminal(u"Moth"_s, test::exampleGame(u"moth"_s), 50);
    measureLuaInTerminal(u"a game that changes every dot"_s, test::gameWith(uR"(function draw()
            for y = 0, 47 do for x = (y + game.frame()) % 2, 83, 2 do screen.dot(x, y) end end
        end)"_s),
                         250);
}

const Benchmark kTerminalBenchmark("terminal", measureTerminal);

} // namespace
} // namespace brick::bench
