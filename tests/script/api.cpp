// What a game can do, the phone around it, and the manual's own code.
#include "emulator/replay/archiving_recorder.h"
#include "emulator/replay/replay_file.h"
#include "tests/script/game_phone.h"
#include "tests/script/script_test.h"
#include "tests/support/golden.h"
#include "tests/support/program.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace brick;
using namespace brick::test;

namespace {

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

class ApiTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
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

    void instructionsScrollAboveTheirSoftKey() {
        Pack pack = gameWith({});
        pack.text(PackText::Instructions) = u"One\nTwo\nThree\nFour\nFive"_s;
        GamePhone phone(pack);
        for (const Key key : {Key::C, Key::Down, Key::Down, Key::Down, Key::Navi, Key::Down})
            phone.tap(key);
        QVERIFY(matchesGolden(phone.tap(Key::Down), u"script-instructions"_s));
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
};

std::unique_ptr<QObject> test::makeApiTest() {
    return std::make_unique<ApiTest>();
}

#include "api.moc"
