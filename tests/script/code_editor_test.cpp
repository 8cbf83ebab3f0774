// Making and playing a game, through the real window.

#include "app/window/main_window.h"
#include "editor/code/script_editor.h"
#include "editor/workspace/live_phone.h"
#include "pack/pack_writer.h"
#include "tests/editor/desk.h"
#include "tests/script/games.h"
#include "tests/support/golden.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolButton>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

namespace {

/// A game on the Design page, whose clock stands still.
struct GameDesk : Desk {
    explicit GameDesk(const QString& source) {
        std::ignore = document.open({}, {gameWith(source)});
        workspace->setFocus();
        settle();
    }

    LiveGame& game() const { return workspace->phone().game(); }
    CodeView& code() const { return static_cast<ScriptEditor&>(workspace->editor()).code(); }
    QString source() const { return document.pack().scripts[0].content.source; }
    void settle() const {
        std::ignore = QTest::qWaitFor([this] { return game().isUpToDate(); }, 60'000);
    }

    void write(const QString& text) const {
        for (const QChar symbol : text) {
            QWidget* target =
                QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : &code();
            symbol == u'\n'   ? QTest::keyClick(target, Qt::Key_Return)
            : symbol == u'\t' ? QTest::keyClick(target, Qt::Key_Tab)
                              : QTest::keyClicks(target, symbol);
        }
        settle();
    }

    emulator::Runner::Hold hold = const_cast<emulator::Emulator&>(workspace->phone().emulator()).hold();
};

} // namespace

class CodeEditorTest : public QObject {
    Q_OBJECT

private slots:
    void indentsAndCompletes() {
        GameDesk desk({});
        desk.write(u"function draw()\nif true then\nending = 1\nelse\nscreen.spr\t(\"he\t\", 1"_s);
        QVERIFY(named<QLabel>(desk.window, "help")
                    .text()
                    .startsWith(u"screen.sprite(sprite, <b><u>x</u></b>, y"));
        desk.write(u", 2)\nend\nend\n"_s);
        QCOMPARE(desk.source(), u"function draw()\n  if true then\n    ending = 1\n  else\n    "
                                u"screen.sprite(\"hero\", 1, 2)\n  end\nend\n");
        QVERIFY(!desk.game().error());
    }

    void typingIsInThePacksHistory() {
        GameDesk desk({});
        desk.write(u"a = 12"_s);
        desk.keys({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(desk.source(), u"a =");
        QCOMPARE(desk.code().source(), u"a =");
        desk.keys({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_Slash});
        QCOMPARE(desk.source(), u"-- a = 12");
    }

    void findsAndReplaces() {
        GameDesk desk(u"cat = 1\nCat = cat"_s);
        desk.keys({Qt::CTRL | Qt::Key_H});
        desk.type(named<QLineEdit>(desk.window, "Find"), "cat");
        QCOMPARE(desk.code().textCursor().selectedText(), u"Cat");
        desk.type(named<QLineEdit>(desk.window, "Replace with"), "dog");
        QCOMPARE(desk.source(), u"cat = 1\ndog = cat");
    }

    void anEditIsSeenInPlaceAndAnErrorKeepsTheGame() {
        GameDesk desk(
            u"x = 0 function draw() screen.dot(x, 0) end\nfunction update() if keys.down('right') then x = x + by end end\nprint('hi') by = 1"_s);
        desk.game().handle({Key::Six});
        for (int frame = 0; frame < 3; ++frame)
            desk.game().advance(desk.game().untilNextEvent());
        desk.game().suspend();
        const auto dotAt = [&](int x) { return desk.workspace->phone().emulator().frame().isInk({x, 0}); };

        desk.keys({Qt::CTRL | Qt::Key_End});
        desk.write(u"0"_s);
        QVERIFY(dotAt(30));
        QCOMPARE(named<QPlainTextEdit>(desk.window, "Console").toPlainText(), u"hi");
        desk.write(u" +"_s);
        QCOMPARE(desk.code().errorLine(), 3);
        QVERIFY(dotAt(30));
        desk.write(u" 1"_s);
        QCOMPARE(desk.code().errorLine(), 0);
        QVERIFY(dotAt(33));
        QCOMPARE(desk.game().frame(), 4);
    }

    void aLongPlayIsShownAsItIsPlayedBack() {
        // Idle frames are quick to play now, and slow after the edit.
        GameDesk desk(
            u"function draw() screen.dot(mark, 0) end function update() for _ = 1, work do end end\nmark, work = 0, 0"_s);
        desk.game().handle({Key::Six});
        for (int frame = 0; frame < 100'000; ++frame)
            desk.game().advance(desk.game().untilNextEvent());
        const auto edit = [&](const QString& values) {
            QVERIFY(
                desk.document.edit(Script{desk.source().section(u"= "_s, 0, -2) + u"= "_s + values, 30}, {}));
        };
        const auto dotAt = [&](int x) { return desk.workspace->phone().emulator().frame().isInk({x, 0}); };
        edit(u"5, 900000"_s);
        QTRY_VERIFY_WITH_TIMEOUT(dotAt(5), 60'000);
        QVERIFY(desk.game().percentReplayed() && !desk.game().isUpToDate());
        edit(u"5, nil"_s);
        desk.settle();
        QVERIFY(desk.game().error() && dotAt(0));
    }

    void whatAScriptSaysStaysPlainText() {
        GameDesk desk(u"print('<b>a</b>') error('<img src=x>')"_s);
        QCOMPARE(named<QPlainTextEdit>(desk.window, "Console").toPlainText(), u"<b>a</b>");
        const auto& error = named<QLabel>(desk.window, "error");
        QCOMPARE(error.text(), u"main, line 1: <img src=x>");
        QCOMPARE(error.textFormat(), Qt::PlainText);
    }

    void advisesOnOtherLanguagesHabits() {
        GameDesk desk(u"x = '!=' x += 1"_s);
        QVERIFY(named<QLabel>(desk.window, "error").text().endsWith(u"x = x + 1 for x += 1."));
    }

    void theManualOpensAtTheFunctionAtTheCursor() {
        GameDesk desk(u"map.hit()"_s);
        desk.keys({Qt::SHIFT | Qt::Key_F1});
        auto& manual = named<QTextBrowser>(desk.window, "Manual");
        QVERIFY(manual.textCursor().selectedText().startsWith(u"map.hit(map"));
        QVERIFY(manual.viewport()->rect().contains(manual.cursorRect().center()));
        emit manual.anchorClicked(QUrl(u"tutorial.md"_s));
        QVERIFY(manual.toPlainText().startsWith(u"Your first game"));
    }

    void drawsAMap() {
        GameDesk desk({});
        desk.document.setCurrent({AssetKind::Map, 0});
        const auto map = [&] { return desk.document.pack().maps[0].content; };
        desk.workspace->setFocus();
        named<QListWidget>(desk.window, "Tiles").setCurrentRow(2);
        named<QToolButton>(desk.window, "Flag 2").click();
        desk.stroke({{0, 0}, {1, 0}});
        QCOMPARE(map().cells.first(3), (QList<MapTile>{3, 3, 0}));
        QCOMPARE(map().flags[3], 2);
        desk.keys({Qt::Key_S});
        desk.stroke({{2, 2}});
        desk.stroke({{7, 1}}, Qt::RightButton);
        QVERIFY(map().objects == QList{makeMapObject(u"start"_s, {2, 2})});
        desk.type(named<QSpinBox>(desk.window, "Columns"), "120");
        QCOMPARE(map().columns, 120);
        QCOMPARE(map().at({1, 0}), 3);
    }

    void followsALinkedFile() {
        const QTemporaryDir folder;
        Pack pack = gameWith({});
        pack.scripts[0].content.file = u"main.lua"_s;
        QVERIFY(writeFile(folder.filePath(u"game.brick"_s), writePack(pack)));
        QVERIFY(writeFile(folder.filePath(u"main.lua"_s), "a = 1\n"));
        app::Services services(snake::Page::Title);
        const app::MainWindow window(services, {.path = folder.filePath(u"game.brick"_s),
                                                .pack = *readPackFile(folder.filePath(u"game.brick"_s))});
        const auto source = [&] { return services.document().pack().scripts.value(0).content.source; };
        QCOMPARE(source(), u"a = 1");
        QVERIFY(writeFile(folder.filePath(u"main.lua"_s), "a = 2\n"));
        QTRY_COMPARE_WITH_TIMEOUT(source(), u"a = 2", 60'000);
        services.document().history().undo();
        QCOMPARE(source(), u"a = 1");
    }

    void playsBothGamesFromNewGameToTheEnd() {
        for (const QString& name : {u"moth"_s, u"marble"_s}) {
            app::Services services(snake::Page::Title);
            app::MainWindow window(services, {.pack = ReadPack{exampleGame(name)}});
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            emulator::Emulator& phone = services.emulator();
            phone.setSpeed(0);
            phone.open(snake::Page::NewGame);
            const script::Game& game = phone.shell().script()->game();
            playKeys(
                winningKeys(name),
                [&](Key key, bool isDown) {
                    QTest::keyEvent(isDown ? QTest::Press : QTest::Release, &window.phone(),
                                    Qt::Key(Qt::Key_0 + int(key)));
                },
                [&] {
                    for (const int frame = game.progress().steps;
                         game.progress().steps == frame && phone.shell().script()->isInPlay();)
                        phone.step();
                });
            QVERIFY(matchesGolden(phone.frame(), name + u"-won"_s));
        }
    }
};

QTEST_MAIN(CodeEditorTest)
#include "code_editor_test.moc"
