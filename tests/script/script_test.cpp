// Games in Lua: the sandbox, the API, the phone around them, and the manual's own code.

#include "core/script/sandbox/maths.h"
#include "core/script/sandbox/printing.h"
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "emulator/replay/archiving_recorder.h"
#include "emulator/replay/replay_file.h"
#include "pack/compiler.h"
#include "pack/pack_writer.h"
#include "support/bytes.h"
#include "support/file_store.h"
#include "tests/script/games.h"
#include "tests/support/fake_platform.h"
#include "tests/support/golden.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <random>

using namespace brick;
using namespace brick::test;

namespace {

struct PrintingPlatform : FakePlatform {
    void print(std::string_view line) override { printed += toQString(line); }

    QStringList printed;
};

/// The whole phone, with a game in it.
struct GamePhone {
    explicit GamePhone(const Pack& pack) : compiled(*compilePack(pack)) {}
    explicit GamePhone(const QString& source) : GamePhone(gameWith(source)) {}

    const script::Game& game() const { return shell.script()->game(); }
    QString error() const { return toQString(game().sandbox().error()); }
    QString printed() const { return platform.printed.join(u'|').replace(u'\t', u' '); }

    const Canvas& play(std::string_view keys) {
        playKeys(
            keys, [this](Key key, bool isDown) { machine.setKey(key, isDown); },
            [this] {
                if (!game().progress().isOver)
                    machine.advanceExactly(game().untilNextEvent());
            });
        machine.present();
        return machine.frame();
    }
    const Canvas& tap(Key key) {
        machine.advanceExactly(Millis(shell.script()->isInPlay() ? 0 : 1000));
        machine.setKey(key, true);
        machine.setKey(key, false);
        return play("");
    }

    CompiledPack compiled;
    PrintingPlatform platform;
    Shell shell{platform, compiled.view()};
    Machine machine{shell, platform};
};

Canvas drawn(const QString& code) {
    GamePhone phone(u"function draw() %1 end"_s.arg(code));
    const Canvas frame = phone.play(".");
    if (!phone.error().isEmpty())
        qFatal("%s", qPrintable(phone.error()));
    return frame;
}

QStringList luaBlocksOf(const QString& page) {
    static const QRegularExpression block(u"```lua\n(.*?)```"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList blocks;
    for (const QRegularExpressionMatch& match : block.globalMatch(textOf(page)))
        blocks += match.captured(1);
    return blocks;
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const QString& name, const QByteArray& bytes) const {
        orFail(writeFile(folder_.filePath(name), bytes));
        return folder_.filePath(name);
    }
    QString saved(const Pack& pack) const { return saved(u"game.brick"_s, writePack(pack)); }

    /// Two 2x2 tiles: one with ink at its top left, and a solid one.
    Pack imported(const QString& name, const QByteArray& bytes) const {
        saved(u"tiles.pbm"_s, "P1 4 2 1 0 1 1 0 0 1 1");
        return orFail(
                   editor::formats::fit(orFail(editor::formats::parseFile(saved(name, bytes))), gameWith({})))
            .pack;
    }

private slots:
    void stopsWhatWouldHurt_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const char* code) { QTest::newRow(code) << code << cause; };
        row("too long", "while true do end");
        row("too long", "::again:: goto again");
        row("too long", "while true do pcall(function() while true do end end) end");
        row("too long", "xpcall(error, function() while true do end end)");
        row("too long",
            "while true do coroutine.resume(coroutine.create(function() repeat until false end)) end");
        row("too long", "local x <close> = setmetatable({}, {__close = function() while true do end end})");
        row("too long", "local function f() pcall(f) pcall(f) end f()");
        row("too long", "load('while true do end')()");
        row("too long", "('a'):rep(30):find(('a*'):rep(30) .. 'b')");
        row("too long", "string.find(('a'):rep(40000), ('a'):rep(20000) .. '.b')");
        row("too long", "string.rep('', math.maxinteger)");
        row("too long", "table.move({}, 1, 1 << 30, 2)");
        row("too long", "table.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 0)");
        row("too long", "local a, b = ('a'):rep(30000), ('a'):rep(30000) while a == b do end");
        row("too long", "while true do screen.fill_oval(-1e8, -1e8, 2e8, 2e8, 0.5) end");
        row("out of memory", "local t = {} while true do t[#t + 1] = {} end");
        row("out of memory", "local s = 'x' while true do pcall(function() s = s .. s end) end");
        row("out of memory", "pcall(string.rep, 'x', 1e9)");
        row("stack overflow", "local function f() return 1 + f() end f()");
        row("stack overflow", "local function f() coroutine.wrap(f)() end f()");
        row("stack overflow", "local function f(s) return (s:gsub('.', f)) end f('a')");
        row("finite number expected", "screen.dot(1 / 0, 0)");
        row("finite number expected", "screen.line(0, 0, 0 / 0, 0)");
        row("no sprite named 'x'", "screen.sprite('x', 0, 0)");
        row("at most 255 bytes", "save.set('a', ('x'):rep(300))");
        row("not text", "error({})");
        row("plain", "error('plain', 0)");
    }
    void stopsWhatWouldHurt() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        GamePhone phone(u"function update()\n;%1\nend"_s.arg(code));
        phone.play("..");
        QVERIFY2(phone.error().startsWith(u"main:2: ") && phone.error().contains(cause),
                 qPrintable(phone.error()));
        QCOMPARE(phone.game().progress().steps, 1);
    }

    void givesWhatLuaGives_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* code, const char* printed) {
            QTest::newRow(code) << code << printed;
        };
        row("print(io, os, debug, package, dofile, loadfile, string.dump)", "nil nil nil nil nil nil nil");
        row("print(load('\\27Lua'))", "nil only text can be loaded");
        row("print(1 / 3, 2 ^ 10, 1e10, -0.0, 0 / 0, 7 // 2, math.maxinteger + 1)",
            "0.3333333 1024.0 1e+10 -0.0 nan 3 -2147483648");
        row("print(('%5s|%-4d|%03x|%q'):format('a', 7, 255, 1), tonumber(' 1.5e2 '), tonumber('1e'))",
            "    a|7   |0ff|1 150.0 nil");
        row("print(pcall(error, 'caught'))", "false caught");
        row("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end print(f(400))", "400");
        row("setmetatable({}, {__gc = function() print('gone') end}) for i = 1, 9999 do local t = {} end "
            "print(1)",
            "1");
        row("local t = {} for i = 1, 600 do t[i] = {i} end for i = 1, 30 do local s = ('x'):rep(9000 + i) "
            "end print(#t)",
            "600");
        row("save.set('a', 1.5) save.set('b', 'x') save.set('c', false) save.set('b') print(save.get('a'), "
            "save.get('b', 2), save.get('c', 1))",
            "1.5 2 false");
        row("print(map.size('level')) print(map.hit('level', 0, 40, 4, 3)) print(map.hit('level', 0, 0, 9, "
            "9))",
            "28 8 6 6|0 7|nil");
        row("map.set('level', 1, 1, 2) print(map.get('level', 1, 1)) map.reset('level') "
            "print(map.get('level', 1, 1), map.get('level', -1, 0))",
            "2|0 0");
        row("local o = map.objects('level')[1] print(o.name, o.x, o.y, map.flag('level', 3))",
            "start 42 6 false");
    }
    void givesWhatLuaGives() {
        QFETCH(QString, code);
        const GamePhone phone(code);
        QCOMPARE(phone.error(), QString());
        QTEST(phone.printed(), "printed");
    }

    void numbersAgreeWithTheCLibrary() {
        namespace maths = script::maths;
        std::mt19937 random(3310);
        for (int round = 0; round < 3000; ++round) {
            const auto any = std::bit_cast<float>(std::uint32_t(random()));
            const float x = std::uniform_real_distribution(-30.0F, 30.0F)(random);
            for (const char* pattern : {"%.7g", "%12.3f", "%+e", "%#.0f", "%-9.2G", "%.9g"}) {
                for (const float value : {std::isfinite(any) ? any : 0, x, std::round(x * 8) / 8}) {
                    std::array<char, 200> ours{};
                    std::array<char, 200> theirs{};
                    script::printValue(ours.data(), ours.size(), pattern, value);
                    std::snprintf(theirs.data(), theirs.size(), pattern, value);
                    QCOMPARE(ours.data(), theirs.data());
                    char* end = nullptr;
                    QVERIFY(script::parseDecimal(ours.data(), &end) == std::strtof(ours.data(), nullptr));
                }
            }
            const double size = std::abs(x);
            for (const auto& [ours, exact] : {std::pair{maths::sin(x), std::sin(double(x))},
                                              {maths::cos(x), std::cos(double(x))},
                                              {maths::exp(x), std::exp(double(x))},
                                              {maths::log(size), std::log(size)},
                                              {maths::atan2(x, -3), std::atan2(double(x), -3.0)},
                                              {maths::acos(x / 32), std::acos(x / 32.0)},
                                              {maths::pow(size, x / 4), std::pow(size, x / 4.0)}})
                QVERIFY2(std::abs(ours - exact) <= 2e-7 * std::abs(exact), qPrintable(QString::number(x)));
        }
    }

    void drawsEachShape() {
        QVERIFY(matchesGolden(drawn(uR"(
            screen.gradient(0, 0, 30, 8, 1, 0, true) screen.rect(32, 0, 8, 8) screen.fill_oval(42, 0, 12, 8, 0.5)
            screen.circle(60, 4, 3) screen.fill_triangle(66, 7, 70, 0, 74, 7) screen.line(76, 0, 83, 7)
            for turn = 0, 3 do screen.sprite("hero", turn * 9, 10, 1, false, false, turn) end
            screen.sprite("hero", 36, 10, 2, false, true)
            screen.fan({52, 14, 48, 10, 56, 10, 56, 18}) screen.strip({60, 10, 60, 18, 66, 12, 66, 16, 80, 14})
            screen.text("The quick brown fox:\njumps 0123456789?", 0, 20)
            screen.clip(0, 34, 40, 14) screen.camera(0, 0) map.draw("level", 0, 0) screen.clip()
            screen.font("menu") screen.fill_rect(44, 36, 40, 12) screen.text("Año", 83, 37, 0, "right"))"_s),
                              u"script-shapes"_s));
    }

    void hugeShapesAreRight() {
        const Canvas full = drawn(u"screen.clear(1)"_s);
        QCOMPARE(drawn(u"screen.fill_circle(42, 24, 1e8)"_s), full);
        QCOMPARE(drawn(u"screen.fill_rect(-1e8, -1e8, 1e30, 1e30)"_s), full);
        QCOMPARE(drawn(u"screen.fill_triangle(-1e8, -10, 1e8, -10, 0, 1e8)"_s), full);
        QCOMPARE(drawn(u"screen.circle(42, 24, 1e6)"_s), Canvas());
        QCOMPARE(drawn(u"screen.line(-1e6, -1e6, 1e6, 1e6)"_s), drawn(u"screen.line(0, 0, 47, 47)"_s));
    }

    void keysLastAsLongAsTheyShould() {
        GamePhone phone(uR"(keys.bind("jump", "up", "0")
            function update() print(keys.pressed("jump") and "P" or "", keys.down("2") and "D" or "", keys.released("2") and "R" or "") end)"_s);
        phone.play("2..+2..-2.0.");
        QCOMPARE(phone.printed().remove(u' '), u"PDR||PD|D|R|P");
    }

    void keepsTheFrameRate() {
        for (const int rate : kFrameRates) {
            Pack pack = gameWith({});
            pack.scripts[0].content.frameRate = rate;
            GamePhone phone(pack);
            phone.machine.advanceExactly(Millis(10'000));
            QCOMPARE(phone.game().progress().steps, 10 * rate);
        }
    }

    void soundsAndKeepsItsOwnData() {
        const QString source = uR"(function update()
            save.set("plays", save.get("plays", 0) + 1) print(save.get("plays"), game.top())
            sound.tone(69, 30) phone.vibrate(10) phone.light(false) game.over(7) end)"_s;
        GamePhone phone(source);
        const Palette lit = phone.platform.palette;
        phone.play(".");
        QCOMPARE(phone.platform.tones.back(), (Tone{69, Millis(30)}));
        QCOMPARE(phone.platform.vibrations, 1);
        QCOMPARE(phone.platform.palette, unlit(lit));
        phone.tap(Key::Five);
        QCOMPARE(phone.shell.activity(), Activity::EnteringInitials);
        phone.tap(Key::Nine);
        QVERIFY(matchesGolden(phone.tap(Key::Five), u"script-top-scores"_s));
        phone.tap(Key::Five);
        phone.play(".");

        Pack another = gameWith(source);
        another.name = u"Another"_s;
        const CompiledPack compiled = *compilePack(another);
        phone.shell.setPack(compiled.view());
        phone.play(".");
        QCOMPARE(phone.printed(), u"1 0|2 7|1 0");
    }

    void theMenuHasThePhonesSettingsAndSwitch() {
        GamePhone phone(u"function update() print(game.frame()) end"_s);
        phone.platform.facts = {.hasBrightness = true, .canSwitchOff = true};
        phone.play("..");
        phone.tap(Key::C);
        // Settings, and then Brightness, which comes after Colours.
        for (const Key key : {Key::Three, Key::Down, Key::Navi, Key::Down, Key::Navi})
            phone.tap(key);
        QCOMPARE(phone.platform.brightness, kMaxBrightness - 1);
        for (const Key key : {Key::C, Key::Down, Key::Navi})
            phone.tap(key);
        QCOMPARE(phone.platform.switchOffs, 1);
        phone.tap(Key::Navi);
        const Canvas blank = phone.play(".");
        QCOMPARE(phone.printed(), u"1|2|3");

        phone.platform.charge = {Battery::State::Low, 5};
        phone.shell.followBattery();
        QVERIFY(phone.play(".") != blank);
        QVERIFY(phone.play(std::string(130, '.')) == blank);
    }

    void anErrorLeadsToTheMenu() {
        Pack pack = gameWith(u"local helper = require('helper')\nfunction update() helper.fail() end"_s);
        pack.scripts.append({u"helper"_s, {u"return {fail = function()\n\nreturn nil + 1 end}"_s}});
        GamePhone phone(pack);
        QVERIFY(matchesGolden(phone.play("."), u"script-error"_s));
        QVERIFY(phone.error().startsWith(u"helper:3: "));
        QVERIFY(matchesGolden(phone.tap(Key::Navi), u"script-menu"_s));
    }

    void rewindAndReplaysGiveTheSameFrames() {
        GamePhone phone(textOf(u"tests/fixtures/games/everything.lua"_s) + uR"(
            local rest = update
            function update() rest() for _, key in ipairs({"2", "4"}) do mix(keys.down(key)) mix(keys.pressed(key)) mix(keys.released(key)) end end)"_s);
        replay::ArchivingRecorder recorder(phone.shell, replay::Archive(folder_.path()));
        QList<Canvas> frames{{}};
        std::mt19937 random(1);
        const auto playOn = [&](int count) {
            for (; count > 0; --count) {
                for (int change = int(random() % 4); change > 0; --change)
                    phone.machine.setKey(random() % 2 == 0 ? Key::Two : Key::Four, random() % 2 == 0);
                frames += phone.play(".");
            }
        };
        playOn(300);
        for (const int steps : {1, 30, 40}) {
            QVERIFY(recorder.rewindGame(steps));
            frames.resize(frames.size() - 3 * steps);
            Canvas shown;
            phone.game().draw(shown);
            QCOMPARE(shown, frames.last());
            phone.play("0");
            playOn(10);
        }
        QVERIFY(!phone.shell.script()->isRanked());

        const replay::Replay read = *replay::fromBytes(replay::toBytes(*recorder.replay()));
        QVERIFY(!replay::fittedTo(CompiledPack().view(), read));
        replay::Playback playback(read, phone.compiled.view());
        for (Canvas frame; playback.step();) {
            playback.game().draw(frame);
            QCOMPARE(frame, frames[playback.position()]);
        }
        QCOMPARE(playback.position(), frames.size() - 1);
    }

    void theExampleGamesCanBeWon() {
        for (const QString& name : {u"moth"_s, u"marble"_s}) {
            GamePhone phone(exampleGame(name));
            QVERIFY(matchesGolden(phone.play("."), name + u"-title"_s));
            GamePhone winner(exampleGame(name));
            QVERIFY(matchesGolden(winner.play(winningKeys(name)), name + u"-won"_s));
            QVERIFY(winner.game().world().isOver && winner.platform.tones.size() > 50);
            const Outcome check =
                runProgram({u"check"_s, sourcePath(u"examples/games/%1.brick"_s.arg(name)), u"--jam"_s});
            QVERIFY2(check.status == 0, qPrintable(check.errors));
        }
    }

    void theManualsCodeRuns() {
        const QStringList tutorial = luaBlocksOf(u"docs/tutorial.md"_s);
        const QStringList reference = luaBlocksOf(u"docs/lua.md"_s);
        QVERIFY(tutorial.size() >= 3 && reference.size() >= 5);
        for (const QString& code : tutorial + reference) {
            GamePhone phone(code);
            QVERIFY(phone.play("+6.....-62.") != Canvas() || !phone.printed().isEmpty() ||
                    !phone.platform.tones.empty());
            phone.play(std::string(900, '.'));
            QCOMPARE(phone.error(), QString());
            QVERIFY(code != tutorial.last() || phone.game().world().isOver);
        }
    }

    void theReferenceListsTheWholeApi() {
        const GamePhone phone(
            uR"(for _, library in ipairs({"screen", "keys", "map", "sound", "phone", "save", "game"}) do
            for name in pairs(_G[library]) do print(library .. "." .. name) end end)"_s);
        static const QRegularExpression name(uR"(`((?:screen|keys|map|sound|phone|save|game)\.\w+))"_s);
        QSet<QString> listed;
        for (const QRegularExpressionMatch& match : name.globalMatch(textOf(u"docs/lua.md"_s)))
            listed += match.captured(1);
        QCOMPARE(listed, QSet(phone.platform.printed.begin(), phone.platform.printed.end()));
    }

    void runPrintsALineAFrame() {
        const QString game = saved(gameWith(uR"(function init() print("é", 1) end
            function update() if keys.pressed("2") then print("up") end if keys.pressed("8") then nothing() end end
            function draw() screen.dot(game.frame(), 0) end)"_s));
        const QString replay = folder_.filePath(u"run.brickplay"_s);
        const Outcome run =
            runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u".2.."_s, u"--record"_s, replay});
        QCOMPARE(run.status, 0);
        QList<QJsonValue> printed;
        for (const QJsonObject& line : run.jsonLines())
            printed += line[u"printed"];
        QCOMPARE(printed, (QList<QJsonValue>{QJsonArray{u"é\t1"_s}, QJsonArray{u"up"_s}, QJsonArray()}));

        const QString gif = folder_.filePath(u"run.gif"_s);
        QCOMPARE(runProgram({u"replay"_s, replay}).status, 1);
        QCOMPARE(runProgram({u"replay"_s, replay, u"--pack"_s, game, u"--gif"_s, gif}).status, 0);
        QVERIFY(readFile(gif, 1 << 20)->startsWith("GIF89a"));

        const Outcome failed = runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u".8.."_s});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.jsonLines().size(), 1);
        QVERIFY(failed.errors.contains(u"main:2:"));
    }

    void runTakesAPackTypedByHand() {
        const QString game =
            saved(u"typed.brick"_s, R"({"format": "brickphone-pack", "version": 1, "scripts": [
            {"name": "main", "lines": ["\ufeffprint(1)\r", "\r\n", "error('\\27[2J');"]}]})");
        const Outcome run = runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u"."_s});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.jsonLines().value(0)[u"printed"].toArray(), QJsonArray{u"1"_s});
        QVERIFY2(run.errors.contains(uR"(main:4: \u001b[2J)"), qPrintable(run.errors));
    }

    void scoresListsAGamesTable() {
        const Pack pack = gameWith({});
        FileStore store;
        for (const int score : {7, 30})
            script::GameStore(store, compilePack(pack)->view()).addTopScore(score);
        QVERIFY(store.flush());
        QCOMPARE(runProgram({u"scores"_s, u"--pack"_s, saved(pack)}).output,
                 "My game\n   1.     30\n   2.      7\n");
        QCOMPARE(runProgram({u"scores"_s, u"--pack"_s, saved(pack), u"--json"_s}).output,
                 R"({"paused":null,"tables":[{"maze":"","mode":"My game","scores":[{"level":0,"score":30},)"
                 R"({"level":0,"score":7}]}]})"
                 "\n");
    }

    void checkFindsErrorsAndBrokenJamRules() {
        QVERIFY(runProgram({u"check"_s, saved(gameWith(u"\nif then"_s))}).errors.contains(u"main:2:"));
        Pack pack = gameWith(u"phone.light(false)"_s);
        pack.text(PackText::StartPalette) = u"Amber"_s;
        QCOMPARE(runProgram({u"check"_s, saved(pack)}).status, 0);
        QCOMPARE(runProgram({u"check"_s, saved(pack), u"--jam"_s, u"--json"_s})
                     .jsonLines()
                     .value(0)[u"errors"]
                     .toArray()
                     .size(),
                 2);
    }

    void aGameSurvivesTextAndImage() {
        const Pack pack = exampleGame(u"marble"_s);
        QCOMPARE(writePack(pack), textOf(u"examples/games/marble.brick"_s).toUtf8());
        QVERIFY(decompile(compilePack(pack)->view()) == pack);
    }

    void aLinkReachesOnlyLuaFilesBesideThePack() {
        QDir(folder_.path()).mkdir(u"inner"_s);
        saved(u"secret.lua"_s, "secret");
        saved(u"inner/secret.txt"_s, "secret");
        saved(u"inner/own.lua"_s, "\xef\xbb\xbfone\r\ntwo\r\n");
        QFile::link(folder_.filePath(u"secret.lua"_s), folder_.filePath(u"inner/link.lua"_s));
        for (const QString& file : {u"own.lua"_s, u"../secret.lua"_s, folder_.filePath(u"secret.lua"_s),
                                    u"secret.txt"_s, u"link.lua"_s}) {
            Pack pack = gameWith(u"kept"_s);
            pack.scripts[0].content.file = file;
            QCOMPARE(
                readPackFile(saved(u"inner/game.brick"_s, writePack(pack)))->pack.scripts[0].content.source,
                file == u"own.lua" ? u"one\ntwo"_s : u"kept"_s);
        }
    }

    void importsTiledMaps() {
        saved(u"set.tsx"_s, R"(<tileset tilewidth="2" tileheight="2"><image source="tiles.pbm"/>
            <tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>)");
        const Pack pack = imported(u"cave.tmx"_s, R"(<map width="4" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" source="set.tsx"/>
            <layer width="4" height="1"><data encoding="csv">2,0,1,2147483649</data></layer>
            <objectgroup><object name="door" x="2" y="0" width="2" height="2"/></objectgroup></map>)");
        const GameMap map = pack.maps.last().content;
        QCOMPARE(toRows(map), QStringList{u"2 . 1 3"_s});
        QCOMPARE(map.flags[2], 1);
        QVERIFY(map.objects == QList{makeMapObject(u"door"_s, {1, 0})});
        QCOMPARE(pack.sprites.last().name, map.sprite);
        QCOMPARE(pack.sprites.last().content.frames.value(2).row(0), u".#");
    }

    void importsLdtkLevels() {
        const QByteArray level = R"({"identifier": "NAME", "layerInstances": [
            {"__type": "Entities", "__gridSize": 2, "entityInstances": [
                {"__identifier": "Hero", "px": [5, 2], "__pivot": [0.5, 1], "width": 2, "height": 2}]},
            {"__type": "IntGrid", "__gridSize": 2, "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 2, 0], "__tilesetDefUid": 7,
             "__tilesetRelPath": "tiles.pbm", "autoLayerTiles": [{"px": [0, 0], "t": 1, "f": 0}, {"px": [2, 0], "t": 0, "f": 2}]}]})";
        const Pack pack = imported(u"world.ldtk"_s, R"({"defs": {"tilesets": [{"uid": 7}]}, "levels": [)" +
                                                        QByteArray(level).replace("NAME", "One") + ',' +
                                                        QByteArray(level).replace("NAME", "Two") + "]}");
        QCOMPARE(pack.maps.size(), 3);
        QCOMPARE(pack.maps.last().name, u"Two");
        const GameMap map = pack.maps.last().content;
        QCOMPARE(toRows(map), QStringList{u"2 3 ."_s});
        QCOMPARE(map.flags[3], 2);
        QVERIFY(map.objects == QList{makeMapObject(u"Hero"_s, {2, 0})});
        QCOMPARE(pack.sprites.last().content.frames.value(2).row(1), u"#.");
    }

    void importsLdtkLevelsFromFilesOfTheirOwn() {
        // LDtk counts three columns in this picture, so the solid tile under the first is its number 3.
        saved(u"odd.pbm"_s, "P1 5 4  1 0 0 0 0  0 0 0 0 0  1 1 0 0 0  1 1 0 0 0");
        QDir(folder_.path()).mkdir(u"split"_s);
        const QByteArray level = R"({"identifier": "One", "externalRelPath": null, "layerInstances": [
            {"__type": "Tiles", "__gridSize": 1, "__cWid": 6, "__cHei": 2, "gridTiles": []},
            {"__type": "AutoLayer", "__gridSize": 2, "__cWid": 3, "__cHei": 1, "__tilesetDefUid": 7,
             "__tilesetRelPath": "odd.pbm", "autoLayerTiles": [{"px": [-2, 0], "t": 0}, {"px": [2, 0], "t": 3}]}]})";
        const QByteArray project = R"({"externalLevels": true, "defs": {"tilesets": [
                {"uid": 7, "__cWid": 3, "pxWid": 5, "tileGridSize": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [3]}]}]},
            "levels": [{"identifier": "One", "externalRelPath": "split/One.ldtkl", "layerInstances": null}]})";
        QVERIFY(editor::formats::parseFile(saved(u"split.ldtk"_s, project))
                    .problem()
                    .cause.contains(u"One.ldtkl"));
        for (const Pack& pack : {imported(u"split/One.ldtkl"_s, level), imported(u"split.ldtk"_s, project)}) {
            const GameMap map = pack.maps.last().content;
            QCOMPARE(toRows(map), QStringList{u". 3 ."_s});
            QCOMPARE(map.flags[3], 1);
            QCOMPARE(pack.sprites.last().content.frames.value(2).row(1), u"##");
        }
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
