// Games in Lua on the desktop.

#include "editor/code/script_editor.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/workspace.h"
#include "emulator/preferences.h"
#include "tests/bench/bench.h"
#include "tests/script/games.h"

#include <QApplication>
#include <QKeyEvent>
#include <QProcess>

#include <ctime>

namespace brick::bench {
namespace {

/// Marble waits for ever in its first level, and draws a whole map in each frame.
void measureTyping(const QString& when, int frames) {
    editor::Document document;
    std::ignore = document.openUnsaved({test::exampleGame(u"marble"_s)});
    document.setCurrent({AssetKind::Script, 0});
    const emulator::Preferences preferences;
    editor::Workspace workspace(document, preferences);
    workspace.resize(1366, 720);
    workspace.show();
    editor::LiveGame& game = workspace.phone().game();
    const auto processUntil = [](const std::function<bool()>& isDone) {
        while (!isDone())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    };
    const auto isUpToDate = [&] { return game.isUpToDate(); };
    processUntil(isUpToDate);
    game.handle({Key::Five});
    while (game.frame() < frames)
        game.advance(game.untilNextEvent());
    game.suspend();

    // The cursor is in the comment on the first line.
    editor::CodeView& code = static_cast<editor::ScriptEditor&>(workspace.editor()).code();
    code.moveCursor(QTextCursor::EndOfLine);
    std::array<std::vector<double>, 3> times;
    auto& [typed, shown, inPlace] = times;
    for (int round = 0; round < 15; ++round) {
        QElapsedTimer timer;
        timer.start();
        const auto note = [&](std::vector<double>& list) {
            list.push_back(double(timer.nsecsElapsed()) / 1e6);
        };
        QKeyEvent key(QEvent::KeyPress, Qt::Key_X, {}, u"x"_s);
        QApplication::sendEvent(&code, &key);
        note(typed);
        if (game.isUpToDate())
            qFatal("The key changed nothing");
        processUntil([&] { return game.isUpToDate() || game.percentReplayed(); });
        note(shown);
        processUntil(isUpToDate);
        note(inPlace);
    }
    report(u"Lua, %1: a key in the code editor holds the window for"_s.arg(when), centile(typed, 0.5),
           u"ms"_s, atMost(16));
    report(u"Lua, %1: that key to the live phone"_s.arg(when), centile(shown, 0.5), u"ms"_s, atMost(100));
    report(u"Lua, %1: that key to the same frame"_s.arg(when), centile(inPlace, 0.5), u"ms"_s);
}

/// Each fits one frame's budget.
constexpr std::array<std::pair<QStringView, QStringView>, 4> kLuaWork{{
    {u"arithmetic", u"local x, y = 0, 0.5 for i = 1, 20000 do x = (x + i * 3) % 1000 y = y * 0.5 + i end"},
    {u"calls", u"local function f(n) return n < 2 and n or f(n - 1) + f(n - 2) end f(19)"},
    {u"tables", u"for _ = 1, 10 do local t = {} for i = 1, 200 do t[i] = {x = i, y = -i} end "
                "for _, v in ipairs(t) do v.x = v.x + v.y end end"},
    {u"strings",
     u"for i = 1, 800 do local s = ('%d:%s'):format(i, 'abc') .. i s = s:upper():gsub('B', 'x') end"},
}};

void measureAgainstStock(QStringView name, QStringView work) {
    constexpr int kFrames = 500;
    const QString what = u"Lua: %1, against lua5.4"_s.arg(name);
    const QString source = u"function update() %1 end "_s.arg(work);
    const CompiledPack pack = *compilePack(test::gameWith(source));
    std::vector<double> ratios;
    for (int round = 0; round < 3; ++round) {
        QProcess stock;
        stock.start(u"lua5.4"_s,
                    {u"-e"_s, source + u"local start = os.clock() for _ = 1, "_s + QString::number(kFrames) +
                                  u" do update() end print(os.clock() - start)"_s});
        if (!stock.waitForFinished() || stock.exitCode() != 0)
            return skip(what, u"lua5.4 did not run"_s);
        script::Game game(pack.view(), {});
        const std::clock_t start = std::clock();
        for (int frame = 0; frame < kFrames; ++frame)
            game.advance(game.untilNextEvent());
        const double seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
        if (game.hasFailed())
            qFatal("%s", std::string(game.sandbox().error()).c_str());
        ratios.push_back(seconds / stock.readAllStandardOutput().trimmed().toDouble());
    }
    report(what, centile(ratios, 0.5), u"x"_s, atMost(1.25));
}

void measureLua() {
    measureTyping(u"10 s into a game"_s, 10 * 30);
    measureTyping(u"30 minutes into a game"_s, 30 * 60 * 30);
    for (const auto& [name, work] : kLuaWork)
        measureAgainstStock(name, work);
}

const Benchmark kLuaBenchmark("lua", measureLua);

} // namespace
} // namespace brick::bench
