#include "core/pack/builtin.h"
#include "editor/verdict/wording.h"
#include "pack/maze_rows.h"
#include "tests/autopilot/referee.h"
#include "tests/autopilot/sample_mazes.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QTemporaryFile>
#include <QTest>

using namespace brick;
using namespace brick::editor;
using namespace brick::solver;
using namespace std::chrono_literals;
using test::Referee;
using test::room;

class VerdictTest : public QObject {
    Q_OBJECT

    static constexpr Rules kDeadly{.edges = Edges::Deadly, .startLength = 3};

    static QByteArray picture(const Maze& maze) { return ('\n' + toRows(maze).join('\n')).toUtf8(); }

    static QJsonObject check(const Maze& maze, const QString& mode) {
        QTemporaryFile file;
        if (!file.open() || file.write(picture(maze)) < 0 || !file.flush())
            return {};
        return test::runProgram({"check", file.fileName(), "--mode", mode, "--json"}).jsonLines().value(0);
    }

private slots:
    void knowsThePhonesMazes() {
        const PackView pack = openBuiltinPack();
        for (const int index : {0, 1, 2, 3, 5}) {
            const Verdict verdict = judge(pack.maze(index), pack.mode(0));
            QVERIFY(verdict.isBeatable());
            QVERIFY(Referee(pack.maze(index), Edges::Wrap).accepts(verdict.route));
            QCOMPARE(verdict.route[0], pack.maze(index).start);
        }
        const Verdict fourth = judge(pack.maze(4), pack.mode(0));
        QCOMPARE(fourth.obstacle, Obstacle::Colours);
        QCOMPARE(std::pair(fourth.light, fourth.dark), std::pair(60, 58));
    }

    void agreesWithExhaustiveSearch() {
        std::map<Obstacle, int> seen;
        for (int seed = 0; seed < 6000; ++seed) {
            const Rules rules{.edges = seed % 3 == 0 ? Edges::Deadly : Edges::Wrap, .startLength = 3};
            const Maze maze = test::smallMaze(seed, rules.edges);
            const Verdict verdict = judge(maze, rules, Budget(1min));
            Referee referee(maze, rules.edges);
            QVERIFY2(verdict.loop == (referee.findsRoute() ? Loop::Found : Loop::Impossible), picture(maze));
            QVERIFY2(verdict.loop != Loop::Found || referee.accepts(verdict.route), picture(maze));
            ++seen[verdict.obstacle];
        }
        QVERIFY(seen[Obstacle::None] > 1000);
        QCOMPARE(seen.size(), std::size_t(Obstacle::SeparateLoops) + 1);
    }

    void settlesWholeBoardsAndMendsThem() {
        int mends = 0;
        for (int seed = 0; seed < 3000; ++seed) {
            const Rules rules = seed % 3 == 0 ? kDeadly : Rules();
            Maze maze = test::sampleMaze(seed);
            Verdict verdict = judge(maze, rules, Budget(1min));
            QVERIFY2(verdict.loop != Loop::Unknown, picture(maze));
            if (const auto mend = findWallFix(maze, rules, verdict)) {
                ++mends;
                QVERIFY(!verdict.isBeatable());
                maze = mend->appliedTo(maze);
                verdict = judge(maze, rules, Budget(1min));
                QVERIFY2(verdict.isBeatable(), picture(maze));
            }
            QVERIFY2(verdict.loop != Loop::Found || Referee(maze, rules.edges).accepts(verdict.route),
                     picture(maze));
        }
        QVERIFY(mends > 300);
    }

    void namesTheObstacleAndItsCell() {
        const Verdict deadEnd = judge(room({"..>..", "....#"}), kDeadly);
        QCOMPARE(deadEnd.marked.size(), 1);
        QVERIFY(reasonOf(deadEnd).contains("dead end at column 5, row 1"));

        const Verdict neck = judge(room({".>##", "...#", "#..#"}), kDeadly);
        QCOMPARE(neck.marked.size(), 1);
        QVERIFY(reasonOf(neck).contains("bottleneck at column 2, row 2"));

        QVERIFY(reasonOf(judge(room({"..>", "...", "..."}), kDeadly)).contains("5 light and 4 dark"));
        QCOMPARE(judge(room({">"}), kDeadly).loop, Loop::Impossible);
        QCOMPARE(judge(room({">."}), kDeadly).loop, Loop::Impossible);
    }

    void countsColoursOnlyWhereTheCellsHaveThem() {
        Maze maze;
        maze.walls.insert(Cell::at(3, 3));
        QCOMPARE(judge(maze, kDeadly).obstacle, Obstacle::Colours);
        QVERIFY(judge(maze, Rules()).isBeatable());
    }

    void mendsWithTheLeastChange() {
        const Maze maze = room({"..>..", "....#"});
        const auto mend = findWallFix(maze, kDeadly, judge(maze, kDeadly));
        QVERIFY(mend);
        QCOMPARE(describe(*mend), "Add a wall at column 5, row 1");
    }

    void aRouteIsNotEnough() {
        // The body grows too long before the snake can line up with the route.
        const Rules rules{.edges = Edges::Deadly, .startLength = 7};
        const Verdict cramped = judge(room({"..#", "..#", ".>.", "..."}), rules);
        QCOMPARE(cramped.loop, Loop::Found);
        QCOMPARE(headlineOf(cramped), "Cramped start");
        QVERIFY(!cramped.isBeatable());

        // Here it gets on to a route, unless it eats on the way.
        const Verdict risky = judge(room({"....", "..>.", "#..#"}), rules);
        QCOMPARE(headlineOf(risky), "Risky start");
        QVERIFY(!risky.isBeatable());
    }

    void aBlockedStartIsNotBeatable() {
        Maze maze;
        const Cell ahead = wrappedNeighbour(maze.start, maze.heading);
        maze.walls.insert(ahead);
        const Verdict verdict = judge(maze, {});
        QCOMPARE(headlineOf(verdict), "Blocked start");
        QVERIFY(verdict.loop == Loop::Found && !verdict.isBeatable());
        QCOMPARE(findWallFix(maze, {}, verdict, Budget(1min)).value().cell, ahead);
    }

    void isUnknownOnceCancelledOrOutOfTime() {
        for (const Budget& budget : {Budget(0ms), Budget(1min, [] { return true; })}) {
            const Verdict verdict = judge({}, {}, budget);
            QCOMPARE(verdict.loop, Loop::Unknown);
            QVERIFY(verdict.route.isEmpty() && !verdict.isBeatable());
            QVERIFY(!findWallFix({}, {}, verdict));
        }
    }

    void checkGivesTheSame() {
        const Maze maze = openBuiltinPack().maze(3);
        const QJsonObject found = check(maze, "snake2");
        QCOMPARE(found["loop"], "found");
        QCOMPARE(found["beatable"], true);
        std::vector<Cell> route;
        for (const auto& cell : found["route"].toArray())
            route.push_back(Cell::at(cell.toArray()[0].toInt(), cell.toArray()[1].toInt()));
        QVERIFY(Referee(maze, Edges::Wrap).accepts(route));

        const QJsonObject impossible = check(maze, "classic");
        QCOMPARE(impossible["loop"], "impossible");
        QCOMPARE(impossible["route"], QJsonArray());
        // The one wall that would give it a route is right in front of the head.
        QVERIFY(!impossible.contains("mend"));
        QCOMPARE(check(openBuiltinPack().maze(5), "classic")["mend"],
                 QJsonObject({{"add", QJsonArray{17, 0}}}));
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdict_test.moc"
