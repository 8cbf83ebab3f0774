#include "core/pack/builtin.h"
#include "editor/maze/maze_editor.h"
#include "editor/playtest/histogram.h"
#include "editor/playtest/maze_judges.h"
#include "editor/playtest/playtest.h"
#include "editor/verdict/verdict_overlay.h"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

#include <numeric>

using namespace brick;
using namespace brick::editor;

namespace {

constexpr int kLongWait = 60'000;

struct Desk {
    explicit Desk(int maze) {
        document.setCurrent({AssetKind::Maze, maze});
        addJudges(editor, document);
        editor.resize(900, 640);
        editor.show();
        panels.show();
        for (const char* key : {"maze-playtest", "maze-generator"})
            panels.findChild<QAbstractButton*>(key)->click();
    }

    QString text(const char* label) const { return panels.findChild<QLabel*>(label)->text(); }
    QPushButton* button(const char* name) const { return panels.findChild<QPushButton*>(name); }
    void click(const char* name) const { QTest::mouseClick(button(name), Qt::LeftButton); }

    QCheckBox* box(const QString& label) const {
        const auto boxes = panels.findChildren<QCheckBox*>();
        return *std::ranges::find(boxes, label, &QCheckBox::text);
    }

    QImage look(Cell cell) {
        return editor.grid().grab(editor.grid().rectOf({cell.x(), cell.y(), 1, 1})).toImage();
    }

    bool showsRoute(Cell cell) {
        const QImage image = look(cell);
        for (int dot = 0; dot < image.width() * image.height(); ++dot)
            if (image.pixelColor(dot % image.width(), dot / image.width()) == kRouteColour)
                return true;
        return false;
    }

    int gamesShown() const {
        const std::vector<int>& counts = panels.findChild<Histogram*>()->counts();
        return std::accumulate(counts.begin(), counts.end(), 0);
    }

    Document document;
    MazeEditor editor{document};
    QWidget& panels = *editor.panels();
};

} // namespace

class JudgesTest : public QObject {
    Q_OBJECT

private slots:
    void verdictFollowsTheMazeAndTheMode() {
        Desk desk(2);
        QTRY_COMPARE(desk.text("verdict"), "Beatable");
        QVERIFY(!desk.showsRoute(Cell::at(4, 1)));
        desk.box("Show on the maze")->click();
        QVERIFY(desk.showsRoute(Cell::at(4, 1)));

        const QRect grid = desk.editor.grid().geometry();
        desk.document.choose({AssetKind::Mode, 2});
        QTRY_COMPARE(desk.text("verdict"), "No route");
        QVERIFY(desk.text("verdict-reason").contains("chessboard"));
        QVERIFY(!desk.showsRoute(Cell::at(4, 1)));
        QCOMPARE(desk.editor.grid().geometry(), grid);
    }

    void mendIsOneUndoableEdit() {
        Desk desk(1);
        Maze maze = desk.document.chosenMaze();
        maze.walls.insert(Cell::at(9, 2));
        QVERIFY(desk.document.edit(maze, "Draw"));
        QTRY_VERIFY(desk.button("mend")->isVisible());
        desk.click("mend");
        QTRY_COMPARE(desk.text("verdict"), "Beatable");
        QCOMPARE(std::abs(desk.document.chosenMaze().walls.size() - maze.walls.size()), 1);
        desk.document.history().undo();
        QCOMPARE(desk.document.chosenMaze(), maze);
        QTRY_COMPARE(desk.text("verdict"), "No route");

        // An offer that a later edit has overtaken is not carried out.
        QTRY_VERIFY(desk.button("mend")->isVisible());
        desk.document.history().undo();
        desk.button("mend")->click();
        QCOMPARE(desk.document.chosenMaze(), openBuiltinPack().maze(1));
    }

    void generatorCanGiveBeatableMazesOnly() {
        Desk desk(0);
        for (const int mode : {0, 2}) {
            desk.document.choose({AssetKind::Mode, mode});
            desk.box("Beatable only")->setChecked(true);
            for (int round = 0; round < 5; ++round) {
                const Maze before = desk.document.chosenMaze();
                desk.editor.findChild<QAction*>("dice")->trigger();
                QTRY_VERIFY_WITH_TIMEOUT(desk.document.chosenMaze() != before, kLongWait);
                QVERIFY(solver::judge(desk.document.chosenMaze(), desk.document.chosenRules()).isBeatable());
            }
        }
    }

    void playtestShowsDeathsScoresAndDifficulty() {
        Desk desk(5);
        desk.document.choose({AssetKind::Personality, 1});
        Playtest expected;
        while (!expected.isComplete())
            expected.playOne({desk.document.chosenMaze(), Rules(), openBuiltinPack().personality(1)});
        const Cell deadliest =
            Cell::number(int(std::ranges::max_element(expected.deaths) - expected.deaths.begin()));

        desk.click("playtest");
        QVERIFY(desk.panels.findChild<QProgressBar*>()->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(desk.button("playtest")->text(), "Clear", kLongWait);
        QCOMPARE(desk.text("difficulty"), "<b>Very hard</b>: harder than 5 of the 6 built-in mazes.");
        QCOMPARE(desk.gamesShown(), Playtest::kGames);
        const QImage tile = desk.look(deadliest);
        const QColor heat = tile.pixelColor(tile.width() / 2, tile.height() / 7);
        QVERIFY(heat.red() > 2 * heat.green());

        desk.document.setCurrent({AssetKind::Maze, 0});
        QCOMPARE(desk.gamesShown(), 0);
        desk.click("playtest");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("difficulty").contains("Very easy"), kLongWait);
    }

    void playtestStopsWhenCancelledEditedOrClosed() {
        Desk desk(0);
        for (const bool byEdit : {false, true}) {
            desk.click("playtest");
            QCOMPARE(desk.button("playtest")->text(), "Cancel");
            QTRY_VERIFY_WITH_TIMEOUT(desk.gamesShown() > 0, kLongWait);
            if (byEdit)
                QVERIFY(desk.document.edit(openBuiltinPack().maze(1), "Draw"));
            else
                desk.click("playtest");
            QTest::qWait(50);
            QCOMPARE(desk.gamesShown(), 0);
            QCOMPARE(desk.button("playtest")->text(), "Playtest");
        }
        desk.click("playtest");
    }
};

QTEST_MAIN(JudgesTest)
#include "judges_test.moc"
