#include "editor/maze/maze_editor.h"
#include "editor/workspace/live_phone.h"
#include "pack/maze_rows.h"
#include "support/literals.h"
#include "tests/editor/desk.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTreeView>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class MazeEditorTest : public QObject {
    Q_OBJECT

    /// The top left corner of the maze, with a space between rows.
    static QString corner(const Desk& desk, int width, int height) {
        QStringList rows = toRows(desk.document.chosenMaze()).mid(0, height);
        for (QString& row : rows)
            row.truncate(width);
        return rows.join(u' ');
    }

private slots:
    void aFastStrokeHasNoGapsAndIsOneStep() {
        Desk desk;
        desk.stroke({{0, 0}, {4, 0}, {4, 2}});
        QCOMPARE(corner(desk, 6, 3), u"#####. ....#. ....#."_s);
        QCOMPARE(desk.workspace->phone().emulator().snake().match().game.setup().maze,
                 desk.document.chosenMaze());
        desk.stroke({{1, 0}, {2, 0}}, Qt::RightButton);
        QCOMPARE(corner(desk, 6, 1), u"#..##."_s);
        desk.keys({Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z});
        QVERIFY(desk.document.isBuiltin());
        desk.keys({Qt::CTRL | Qt::Key_Y});
        QCOMPARE(corner(desk, 6, 1), u"#####."_s);
    }

    void undoOrEscapeInMidDragEndsTheStroke() {
        Desk desk;
        for (const QKeyCombination key : {Qt::CTRL | Qt::Key_Z, QKeyCombination(Qt::Key_Escape)}) {
            desk.mouse(QTest::MousePress, desk.grid(), desk.at({0, 0}));
            desk.mouse(QTest::MouseMove, desk.grid(), desk.at({3, 0}));
            QCOMPARE(desk.document.chosenMaze().walls.size(), 4);
            desk.keys({key});
            desk.mouse(QTest::MouseMove, desk.grid(), desk.at({6, 2}));
            desk.mouse(QTest::MouseRelease, desk.grid(), desk.at({6, 2}));
            QVERIFY(desk.document.isBuiltin() && desk.document.chosenMaze() == Maze());
        }
    }

    void shapes_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cells");
        QTest::newRow("line") << "L"
                              << "#.... .#... ..#.. ...#. ....#";
        QTest::newRow("rectangle") << "R"
                                   << "##### #...# #...# #...# #####";
        QTest::newRow("oval") << "O"
                              << ".###. #...# #...# #...# .###.";
        QTest::newRow("solid oval") << "OF"
                                    << ".###. ##### ##### ##### .###.";
    }
    void shapes() {
        QFETCH(QString, keys);
        Desk desk;
        for (const QChar key : keys)
            desk.keys({Qt::Key(key.unicode())});
        desk.stroke({{0, 0}, {9, 7}, {4, 4}});
        QTEST(corner(desk, 5, 5), "cells");
        QCOMPARE(desk.document.chosenMaze().walls.size(), corner(desk, 5, 5).count(u'#'));
    }

    void fillStopsAtWallsAndSymmetryRepeatsIt() {
        Desk desk;
        desk.keys({Qt::Key_X, Qt::Key_Y});
        desk.stroke({{2, 0}, {2, 2}, {0, 2}});
        desk.keys({Qt::Key_G});
        desk.stroke({{0, 0}});
        QCOMPARE(corner(desk, 20, 1), u"###..............###"_s);
        QCOMPARE(desk.document.chosenMaze().walls.size(), 4 * 9);
    }

    void aSelectionMovesOverWallsWithoutHarmingThem() {
        Desk desk;
        desk.stroke({{0, 1}, {0, 0}, {1, 0}});
        desk.stroke({{4, 1}});
        desk.keys({Qt::Key_M});
        desk.stroke({{0, 0}, {1, 1}});
        desk.stroke({{0, 0}, {3, 0}});
        desk.stroke({{3, 0}, {6, 0}});
        QCOMPARE(corner(desk, 8, 2), u"......## ....#.#."_s);
        desk.keys({Qt::SHIFT | Qt::Key_R});
        QCOMPARE(corner(desk, 8, 2), u"......## ....#..#"_s);
        desk.keys({Qt::SHIFT | Qt::Key_I});
        QCOMPARE(corner(desk, 8, 2), u"........ ....#.#."_s);
    }

    void theClipboardHoldsPlainRows() {
        Desk desk;
        desk.stroke({{0, 0}, {1, 1}});
        desk.keys({Qt::Key_M});
        desk.stroke({{0, 0}, {2, 1}});
        desk.keys({Qt::CTRL | Qt::Key_X, Qt::Key_Escape});
        QCOMPARE(QGuiApplication::clipboard()->text(), u"#..\n.#.\n"_s);
        QCOMPARE(desk.document.chosenMaze(), Maze());

        const Maze other = desk.document.pack().mazes.at(4).content;
        QGuiApplication::clipboard()->setText(toRows(other).join(u"\r\n"));
        desk.keys({Qt::CTRL | Qt::Key_V});
        QCOMPARE(desk.document.chosenMaze(), other);

        const QSignalSpy foreign(desk.workspace, &Workspace::foreignData);
        QGuiApplication::clipboard()->setText(u"tune:d=4:c,e,g"_s);
        desk.keys({Qt::CTRL | Qt::Key_V});
        QVERIFY(foreign.size() == 1 && desk.document.chosenMaze() == other);
    }

    void theStartTravelsWithTheMaze() {
        Desk desk;
        desk.stroke({{0, 0}, {2, 0}});
        desk.keys({Qt::Key_S});
        desk.stroke({{2, 0}, {2, 3}});
        QCOMPARE(corner(desk, 4, 1), u"##v."_s);
        desk.keys({Qt::Key_T, Qt::CTRL | Qt::Key_Left});
        QCOMPARE(corner(desk, 20, 1), u"#<.................#"_s);
        desk.keys({Qt::SHIFT | Qt::Key_H});
        QCOMPARE(corner(desk, 20, 1), u"#.................>#"_s);
    }

    void keysAloneDraw() {
        Desk desk;
        desk.keys({Qt::Key_Right, Qt::Key_R, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down,
                   Qt::Key_Down, Qt::Key_Return});
        desk.keys({Qt::Key_B, Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Space});
        QCOMPARE(corner(desk, 5, 3), u".###. .#.#. .##.#"_s);
        QCOMPARE(desk.document.history().count(), 3);
    }

    void zoomAndPanKeepTheMouseOnItsCell() {
        Desk desk;
        const int fitted = desk.grid().cellSize();
        desk.keys({Qt::Key_Plus});
        QVERIFY(desk.grid().cellSize() > fitted);
        const QPoint grip = desk.at({9, 2});
        desk.drag(desk.grid(), {grip, grip + QPoint(70, 30)}, Qt::MiddleButton);
        desk.drag(desk.grid(), {grip + QPoint(70, 30)});
        QVERIFY(desk.document.chosenMaze().walls.contains(Cell::at(9, 2)));
        desk.keys({Qt::Key_Z});
        QCOMPARE(desk.grid().cellSize(), fitted);
    }

    void aProblemIsMarkedListedAndJumpedTo() {
        Desk desk;
        const auto colourOfStart = [&] {
            return desk.grid().grab().toImage().pixelColor(desk.at({11, 4}) -
                                                           QPoint(0, desk.grid().cellSize() * 62 / 100));
        };
        QVERIFY(colourOfStart().red() < 200);
        desk.stroke({{12, 4}});
        QVERIFY(colourOfStart().red() > 200);
        desk.document.setCurrent({AssetKind::Palette, 1});
        QTRY_VERIFY(desk.workspace->problems().isVisible());
        Desk::settle();
        auto& problems = named<QListWidget>(desk.window, "Problems");
        QTRY_VERIFY(problems.count() > 0 && problems.item(0)->text().contains(u"start is blocked"));
        desk.drag(*problems.viewport(), {{20, 10}});
        QCOMPARE(desk.document.current(), (AssetId{AssetKind::Maze, 0}));
        QCOMPARE(desk.grid().cursorCell(), (Point{11, 4}));
    }

    void f5PlaysThisMazeAndEscapeReturns() {
        Desk desk({AssetKind::Maze, 2});
        const snake::SnakeApp& game = desk.workspace->phone().emulator().snake();
        const int width = desk.grid().width();
        desk.keys({Qt::Key_F5});
        QVERIFY(game.page() == snake::Page::Play && game.match().ranking == snake::Ranking::Casual);
        QCOMPARE(game.match().game.setup().maze, desk.document.chosenMaze());
        desk.keys({Qt::Key_Delete, Qt::Key_Down});
        QTRY_COMPARE(game.match().game.heading(), Direction::Down);
        desk.keys({Qt::Key_Escape});
        QVERIFY(game.page() == snake::Page::Demo && desk.grid().hasFocus() && desk.document.isBuiltin());
        QTRY_COMPARE(desk.grid().width(), width);
    }

    void theGeneratorTakesASeedAndAFilter() {
        Desk desk;
        desk.unfold("maze-generator");
        desk.type(named<QSpinBox>(desk.window, "Seed"), "42");
        desk.click(named<QPushButton>(desk.window, "generate"));
        QCOMPARE(desk.document.chosenMaze(), generateMaze({.seed = 42}));

        static_cast<MazeEditor&>(desk.workspace->editor())
            .setGeneratorFilter(u"Picky"_s, [](const Maze& maze, const Rules&) {
                return maze == generateMaze({.seed = 45});
            });
        desk.window.findChild<GeneratorPanel*>()->findChild<QCheckBox*>()->setChecked(true);
        named<QPushButton>(desk.window, "generate").click();
        QTRY_COMPARE(desk.document.chosenMaze(), generateMaze({.seed = 45}));
    }

    void theAssetListAddsRenamesReordersAndDeletes() {
        Desk desk({AssetKind::Maze, 5});
        QVERIFY(desk.document.apply({.mazes = desk.document.pack().mazes.first(6)}, u"Trim"_s,
                                    {AssetKind::Maze, 5}));
        const auto names = [&] {
            QStringList last;
            for (const auto& maze : desk.document.pack().mazes.mid(4))
                last += maze.name;
            return last.join(u',');
        };
        desk.keys({Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::SHIFT | Qt::Key_N});
        QCOMPARE(names(), u"Maze 4,Maze 5,Maze 6,Maze 7"_s);
        desk.type(named<QLineEdit>(desk.window, "Name"), "Mine");
        auto& list = named<QTreeView>(desk.window, "Assets");
        list.setFocus();
        desk.keys({Qt::ALT | Qt::Key_Up, Qt::Key_Down, Qt::Key_Delete, Qt::Key_Up, Qt::Key_F2});
        desk.type(*QApplication::focusWidget(), "Mine");
        QTRY_COMPARE(names(), u"Maze 4,Mine 2,Mine"_s);
        desk.drag(*list.viewport(), {list.visualRect(list.currentIndex().siblingAtRow(1)).center()});
        QCOMPARE(desk.document.current(), (AssetId{AssetKind::Maze, 1}));
        QCOMPARE(QApplication::focusWidget(), &desk.grid());
    }

    void anAssetMayGoWhileItIsBeingRenamed() {
        Desk desk({AssetKind::Maze, 5});
        desk.keys({Qt::CTRL | Qt::Key_D, Qt::Key_F2});
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr);
        QTest::keyClicks(QApplication::focusWidget(), "Gone");
        desk.document.history().undo();
        QVERIFY(desk.document.pack() == Document().pack());
        QVERIFY(desk.document.history().canRedo());

        desk.document.setCurrent({AssetKind::Maze, 2});
        desk.workspace->setFocus();
        desk.keys({Qt::Key_F2});
        QTest::keyClicks(QApplication::focusWidget(), "Gone");
        desk.document.openBuiltin();
        QVERIFY(desk.document.pack() == Document().pack());
    }

    void noMazeIsRenamedInTheStepThatGivesItWalls() {
        Desk desk;
        desk.stroke({{1, 1}, {3, 1}});
        QCOMPARE(desk.document.chosen<Maze>().name, u"My maze"_s);
        QCOMPARE(desk.document.history().count(), 1);
    }

    void undoDropsTheSelection() {
        Desk desk;
        desk.stroke({{1, 1}});
        desk.keys({Qt::Key_M});
        desk.stroke({{0, 0}, {2, 2}});
        desk.keys({Qt::CTRL | Qt::Key_Z, Qt::Key_B});
        desk.stroke({{15, 1}});
        QCOMPARE(desk.document.chosenMaze().walls.size(), 1);
    }
};

QTEST_MAIN(MazeEditorTest)
#include "maze_editor_test.moc"
