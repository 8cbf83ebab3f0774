// The rules of the tiles, and the solver against them.

#include "core/pack/builtin.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/solver/puzzle_generator.h"
#include "core/snake/solver/tight_spots.h"
#include "core/snake/stage_setup.h"
#include "core/snake/step_sound.h"
#include "pack/checks/maze_checks.h"
#include "pack/maze_rows.h"
#include "support/literals.h"
#include "tests/support/property.h"

#include <QTest>

#include <set>

using namespace brick;
using namespace brick::snake;
using solver::Cause;
using test::anyFrom;

namespace {

/// Time enough on any machine.
solver::Budget ample() {
    return solver::Budget(std::chrono::minutes(5));
}

/// The rows, apart by spaces, stand in the top left corner of a board of walls.
Maze room(const char* text) {
    QStringList rows = QString::fromLatin1(text).split(u' ');
    rows.resize(kBoardHeight);
    for (QString& row : rows)
        row = row.leftJustified(kBoardWidth, u'#');
    return *mazeFromRows(rows);
}

Setup setupIn(const char* rows, Goal goal = {}, int length = 3) {
    return {.rules = {.startLength = std::uint8_t(length)}, .maze = room(rows), .goal = goal};
}

Game played(const Setup& setup, std::string_view keys) {
    Game game(setup);
    while (playStep(game, keys)) {
    }
    return game;
}

Setup anySetup(int width, int height, int mostTiles) {
    Setup setup{.rules = openBuiltinPack().mode(anyFrom(0, 3)), .seed = std::uint32_t(anyFrom(1, 9999))};
    setup.rules.shutterMoves = anyFrom(1, 8);
    setup.rules.startLength = anyFrom(1, 7);
    Maze& maze = setup.maze;
    for (int index = 0; index < kCellCount; ++index)
        if (const Cell cell = Cell::number(index);
            cell.x() >= width || cell.y() >= height || anyFrom(0, 9) == 0)
            maze.putWall(cell);
    const auto anyCell = [&] { return Cell::at(anyFrom(0, width - 1), anyFrom(0, height - 1)); };
    for (int left = anyFrom(1, mostTiles); left > 0; --left) {
        const auto tile = Tile(anyFrom(1, kTileCount - 1));
        for (int ends = isPortal(tile) ? 2 : 1; ends > 0; --ends)
            maze.put(anyCell(), tile);
    }
    if (anyFrom(0, 2) > 0)
        maze.put(anyCell(), Tile::Food);
    maze.put(maze.start = anyCell(), Tile::Floor);
    maze.heading = Direction(anyFrom(0, 3));
    if (anyFrom(0, 2) == 0)
        setup.goal = {Goal::Kind(anyFrom(0, 4)), std::uint16_t(anyFrom(1, 12)),
                      std::uint16_t(anyFrom(0, 1) * anyFrom(1, 30))};
    return setup;
}

/// Presses every key before every step, and knows nothing of the solver. None if there are too many games.
std::optional<bool> canBeWon(const Setup& setup) {
    constexpr std::size_t kMostGames = 6000;
    std::set<std::vector<std::int64_t>> seen;
    std::vector<Game> games{Game(setup)};
    for (std::size_t next = 0; next < games.size() && games.size() < kMostGames; ++next) {
        if (games[next].state() == Game::State::Won)
            return true;
        for (const Key key : {Key::Two, Key::Four, Key::Six, Key::Eight}) {
            Game game = games[next];
            game.press(key);
            game.step();
            const Position& at = game.position();
            std::vector<std::int64_t> state{int(game.state()),
                                            int(game.heading()),
                                            int(at.body.facing()),
                                            at.growth,
                                            game.leftOfGoal(),
                                            at.moves % (2 * at.shutterMoves),
                                            std::int64_t(game.luck()),
                                            game.food().value_or(Cell{255}).index,
                                            game.bonus() ? game.bonus()->life : 0};
            (at.placedFood | at.keys).forEach([&](Cell cell) { state.push_back(1000 + cell.index); });
            at.body.forEach([&](const Body::Segment& segment) { state.push_back(segment.cell.index); });
            for (const auto [cell, heading] : at.patrols.all())
                state.push_back(2000 + 4 * cell.index + int(heading));
            state.push_back(setup.goal.stepLimit > 0 ? at.moves : 0);
            if (game.state() != Game::State::Dead && seen.insert(state).second)
                games.push_back(game);
        }
    }
    return games.size() < kMostGames ? std::optional(false) : std::nullopt;
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void rules_data() {
        using enum Game::State;
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("state");
        QTest::addColumn<QPoint>("head");
        const auto add = [](const char* name, const char* rows, const char* keys, Game::State state,
                            QPoint head) {
            QTest::newRow(name) << QByteArray(rows) << QByteArray(keys) << int(state) << head;
        };
        add("the last meal wins", "..>*.*.", "...", Won, {5, 0});
        add("the exit is shut while food is left", "..>E*", ".", Blocked, {2, 0});
        add("with an exit the last meal does not win", "..>*.E", ".", Playing, {3, 0});
        add("entering the exit wins", "..>*.E", "...", Won, {5, 0});
        add("with no placed food the exit is open", "..>E", ".", Won, {3, 0});
        add("a door needs every key", "..>kDk*", "..", Blocked, {3, 0});
        add("the keys open the door", "..>kkD*", "....", Won, {6, 0});
        add("a portal lands beyond its twin", "..>a#a.*", ".", Playing, {6, 0});
        add("a portal's landing may be a wall", "..>a.a#*", ".", Blocked, {2, 0});
        add("no step lands on a portal", "..>a#ab.b*", ".", Blocked, {2, 0});
        add("a lone portal blocks", "..>a.*", ".", Blocked, {2, 0});
        add("a portal's landing wraps", "*#..>a#############a", ".", Won, {0, 0});
        add("one way is left with any heading", "..>6# ###*", ".8.", Won, {3, 1});
        add("one way blocks from the side", "..>8*", ".", Blocked, {2, 0});
        add("x is open for the eighth move", "..>.......x*", "........", Playing, {10, 0});
        add("x is shut for the ninth", "..>........x*", ".........", Blocked, {10, 0});
        add("y is shut for the eighth move", "..>.......y*", "........", Blocked, {9, 0});
        add("y is open for the ninth", "..>........y*", ".........", Playing, {11, 0});
        add("a blocked try is no move", "..>.......y*", ".........", Dead, {9, 0});
        add("a shutter spares the body", "..>.......x..*", "...........", Won, {13, 0});
        add("a patroller blocks the head", "..>p.*", ".", Blocked, {2, 0});
    }

    void rules() {
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, keys);
        const Game game = played(setupIn(rows.constData()), keys.constData());
        QTEST(int(game.state()), "state");
        QTEST(QPoint(game.body().head().x(), game.body().head().y()), "head");
    }

    void patrollersStepInOrderAndTurnWithoutMoving() {
        Game game(setupIn("..>............* # pp.k ##q # q"));
        const auto afterTwoMoves = [&] {
            game.step();
            game.step();
            QList<int> places;
            for (const auto& patroller : game.position().patrols.all())
                places += isHorizontal(patroller.heading) ? patroller.cell.x() : patroller.cell.y();
            return places;
        };
        QCOMPARE(afterTwoMoves(), QList({0, 2, 3, 5}));
        QCOMPARE(afterTwoMoves(), QList({0, 2, 3, 5}));
        QCOMPARE(afterTwoMoves(), QList({1, 2, 3, 5}));
    }

    void theBodyTrailsOverEmptyFloorOnly() {
        QCOMPARE(Game(setupIn("..6.>.*", {}, 7)).body().length(), 2);
        QCOMPARE(Game(setupIn("..*.>..", {}, 7)).body().length(), 2);
        QCOMPARE(played(setupIn("..6.>......*", {}, 7), "......").body().length(), 7);
    }

    void goals() {
        using enum Goal::Kind;
        const char* rows = "..>*.*.*...*";
        QCOMPARE(parOf(setupIn(rows, {Eat, 2}), "........."), 3);
        QCOMPARE(parOf(setupIn(rows, {Length, 5}), "........."), 4);
        QCOMPARE(parOf(setupIn(rows, {Score, 15}), "........."), 5);
        QCOMPARE(parOf(setupIn(rows, {Survive, 6}), "........."), 6);
        QCOMPARE(parOf(setupIn(rows, {Maze, 1, 9}), "........."), 9);
        QCOMPARE(played(setupIn(rows, {Maze, 1, 8}), ".........").state(), Game::State::Dead);
        QCOMPARE(played(setupIn("..>.E", {Survive, 2}), "..").state(), Game::State::Blocked);
        QCOMPARE(played(setupIn("..>*E*", {Eat, 1}), "..").state(), Game::State::Won);
    }

    void eachTileHasItsSound() {
        Game game(setupIn("..>kkD6a#a...*.E # ############p # x"));
        QList<int> sounds;
        for (std::string_view keys = "............"; playStep(game, keys);)
            if (const auto sound = soundOfLastStep(game))
                sounds += int(*sound);
        using enum TuneEvent;
        QCOMPARE(sounds, QList({int(Key), int(Door), int(OneWay), int(Portal), int(Exit), int(Win)}));
        QCOMPARE(soundOfLastStep(played(setupIn("..>.......x*"), ".....")), Shutter);
        QCOMPARE(soundOfLastStep(played(setupIn("..>..* ###p"), ".")), Patroller);
    }

    void nothingOverlapsAndASavedGameGoesOnAlike() {
        QVERIFY(test::holds([] {
            const Setup setup = anySetup(kBoardWidth, kBoardHeight, 40);
            Game game(setup);
            Game twin(setup);
            autopilot::DemoSnake player(setup.seed);
            while (!game.isOver() && game.steps() < 150) {
                const Direction way = player.choose(game, {});
                for (Game* each : {&game, &twin}) {
                    each->point(way);
                    each->step();
                }
                const Position& at = game.position();
                CellSet meals = autopilot::mealsOf(game);
                const std::array things{at.body.cells(),    at.placedFood, at.keys,
                                        at.patrols.cells(), meals,         setup.maze.walls};
                CellSet all;
                int count = 0;
                for (const CellSet& cells : things) {
                    all = all | cells;
                    count += cells.size();
                }
                RC_ASSERT(all.size() == count && at.body.cells().size() == at.body.length());
                (meals | at.patrols.cells()).forEach([&](Cell cell) {
                    RC_ASSERT(isFloor(setup.maze.tiles[cell]));
                });
                at.body.cells().forEach([&](Cell cell) { RC_ASSERT(!isPortal(setup.maze.tiles[cell])); });
                const auto loaded = Game::load(twin.save());
                RC_ASSERT(loaded && *loaded == game);
                twin = *loaded;
            }
        }));
    }

    void theFullestBoardFitsAPausedGame() {
        Setup setup{.rules = {.startLength = 1, .shutterMoves = 3},
                    .goal = {Goal::Kind::Survive, 99, 100},
                    .stage = 7};
        for (int index = 0; index < kCellCount; ++index)
            if (Cell::number(index) != setup.maze.start)
                setup.maze.put(Cell::number(index), Tile::PatrollerDown);
        Game game(setup);
        game.press(Key::Two);
        game.press(Key::Four);
        QCOMPARE(Game::load(game.save()), game);
        // A paused game adds its ranking and its order.
        QVERIFY(game.save().bytes().size() + 3 + 6 <= Store::kMaxRecordSize);
    }

    void halfMadeMazesAreListed() {
        for (const char* rows : {"..>.a.*", "..>.a.a.a*", "..>.D*"})
            QCOMPARE(findingsOf(room(rows), Rules()).value(0).severity, Severity::Error);
        QVERIFY(findingsOf(room("..>kDa.a*E"), Rules()).isEmpty());
    }

    void theCauseIsMarked() {
        const auto check = [](const Setup& setup, Cause cause, Cell cell) {
            const solver::Solution solution = solver::solve(setup, ample());
            QCOMPARE(solution.outcome, solver::Outcome::Impossible);
            QCOMPARE(solution.obstruction.cause, cause);
            QVERIFY(solution.obstruction.marked.contains(cell));
        };
        check(setupIn("..>.Dk.E"), Cause::KeyBehindDoor, Cell::at(5, 0));
        check(setupIn("..>.D.E#k"), Cause::KeyOutOfReach, Cell::at(8, 0));
        check(setupIn("..>.*#*"), Cause::FoodOutOfReach, Cell::at(6, 0));
        check(setupIn("..>.*4E"), Cause::ExitOutOfReach, Cell::at(6, 0));
        check(setupIn("..>...E ...... ##*"), Cause::NoWayOn, Cell::at(2, 2));
        check(setupIn("..>.....E", {.stepLimit = 5}), Cause::TooFewSteps, Cell::at(8, 0));
        check(setupIn("..>.y.E"), Cause::EveryWayFails, Cell::at(6, 0));
    }

    void aPocketTooSmallToTurnInIsFound() {
        const char* rows = "......>............E ................... ................... ................... "
                           "................... #.################# #.*################ #..";
        const auto solutionFor = [&](int length) {
            return solver::solve(setupIn(rows, {}, length), ample());
        };
        QVERIFY(solutionFor(3).isSolved());
        QCOMPARE(solutionFor(7).obstruction.cause, Cause::TooTight);
        QVERIFY(solutionFor(7).obstruction.marked.contains(Cell::at(2, 6)));
    }

    void aShortSnakeTurnsRoundByABlockedTry() {
        const Setup setup = setupIn("E*>.");
        QVERIFY(parOf(setup, solver::solve(setup, ample()).keys));
    }

    void theSolverAgreesWithExhaustiveSearch() {
        std::array<int, 2> counts{};
        for (int round = 0; round < 4; ++round) {
            QVERIFY(test::holds([&] {
                const Setup setup = anySetup(3 + round, round == 0 ? 4 : 3, 3 + round);
                const auto truth = canBeWon(setup);
                if (!truth)
                    return;
                const solver::Solution solution = solver::solve(setup, ample());
                RC_ASSERT(solution.outcome ==
                          (*truth ? solver::Outcome::Solved : solver::Outcome::Impossible));
                RC_ASSERT(!*truth || solver::findTightSpots(Game(setup),
                                                            solver::Errands(Game(setup)).required(), ample())
                                         .isEmpty());
                RC_ASSERT(!*truth || parOf(setup, solution.keys, setup.seed) == solution.par());
                ++counts[int(*truth)];
            }));
        }
        QVERIFY2(counts[0] > 50 && counts[1] > 50, "both answers must be tried");
    }

    void outOfTimeIsUnknown() {
        const Setup setup{.maze = openBuiltinPack().maze(10)};
        QCOMPARE(solver::solve(setup, solver::Budget({})).outcome, solver::Outcome::Unknown);
    }

    void generatedPuzzlesAreSolvedAndAsHardAsAsked() {
        for (const int difficulty : {2, 5, 8}) {
            const auto maze = solver::generatePuzzle(1, difficulty, Rules(), 4, ample());
            QVERIFY(maze);
            const Setup setup{.maze = *maze, .level = 4};
            const solver::Solution solution = solver::solve(setup, ample());
            QVERIFY(parOf(setup, solution.keys));
            QVERIFY(std::abs(solution.difficulty - difficulty) <= 1);
        }
    }

    void everyBuiltinStageIsProven() {
        const PackView pack = openBuiltinPack();
        QVERIFY(pack.campaign(0).stages.size() >= 24);
        for (int index = 0; index < pack.count(AssetKind::Stage); ++index) {
            const std::string name(pack.nameOf(AssetKind::Stage, index));
            const Setup setup = *setupOf(pack, pack.stage(index));
            const solver::Solution solution = solver::solve(setup, ample());
            QVERIFY2(solution.isSolved() && parOf(setup, solution.keys) == solution.par(), name.c_str());
            QVERIFY2(parOf(setup, pack.stage(index).solution), name.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(TilesTest)
#include "tiles_test.moc"
