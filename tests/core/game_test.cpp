#include "tests/support/property.h"
#include "tests/support/test_phone.h"

#include <QTest>

#include <random>

using namespace brick;
using namespace brick::snake;
using test::anyFrom;

class GameTest : public QObject {
    Q_OBJECT

    static Setup anySetup() {
        static const PackView pack = openBuiltinPack();
        Setup setup{pack.mode(anyFrom(0, 3)), pack.maze(anyFrom(0, 5)), std::uint8_t(anyFrom(1, 9)),
                    Steering(anyFrom(0, 1)), std::uint32_t(anyFrom(0, 1 << 30))};
        if (anyFrom(0, 1) == 0) {
            setup.maze = {.start = Cell::number(anyFrom(0, kCellCount - 1)),
                          .heading = Direction(anyFrom(0, 3))};
            for (int walls = anyFrom(0, 90); walls > 0; --walls)
                setup.maze.walls.insert(Cell::number(anyFrom(0, kCellCount - 1)));
        }
        return setup;
    }

    /// Mostly sensible keys, so that games get long, and now and then any key.
    static void pressSomething(Game& game, std::mt19937& random) {
        game.press(random() % 25 == 0 ? Key(random() % kKeyCount) : test::keyTowardsFood(game));
    }

    static bool isConsistent(const Game& game) {
        CellSet seen;
        bool isLegal = true;
        Cell last;
        game.body().forEach([&](const Body::Segment& segment) {
            isLegal &= !seen.contains(segment.cell) && game.board().cells().contains(segment.cell);
            isLegal &=
                segment.cell == game.setup().maze.start || !game.setup().maze.walls.contains(segment.cell);
            seen.insert(last = segment.cell);
        });
        const auto isFree = [&](Cell cell) {
            return game.board().cells().contains(cell) && !seen.contains(cell);
        };
        if (const auto& bonus = game.bonus())
            isLegal &= isFree(bonus->cell) && isFree(Cell::number(bonus->cell.index + bonus->width - 1)) &&
                       !(game.food() && bonus->covers(*game.food()));
        return isLegal && seen == game.body().cells() && last == game.body().head() &&
               (!game.food() || isFree(*game.food()));
    }

    /// Up and down the columns, and home along the top row.
    static Direction alongCycle(Cell cell) {
        if (cell.y() == 0)
            return cell.x() == 0 ? Direction::Down : Direction::Left;
        if (cell.x() % 2 == 0)
            return cell.y() == kBoardHeight - 1 ? Direction::Right : Direction::Down;
        return cell.y() == 1 && cell.x() < kBoardWidth - 1 ? Direction::Right : Direction::Up;
    }

private slots:
    void snakeNeverOverlapsItselfAWallOrItsFood() {
        QVERIFY(test::holds([] {
            Game game(anySetup());
            std::mt19937 random(anyFrom(0, 9999));
            bool isAlwaysConsistent = isConsistent(game);
            for (int step = 0; step < 500 && !game.isOver(); ++step) {
                pressSomething(game, random);
                game.step();
                isAlwaysConsistent &= isConsistent(game);
            }
            RC_ASSERT(isAlwaysConsistent);
        }));
    }

    void placementEndsOnAFullBoard() {
        QVERIFY(test::holds([] {
            Setup setup = anySetup();
            setup.maze = {.start = Cell::at(1, 0), .heading = Direction::Left};
            Game game(setup);
            while (!game.isOver() && game.steps() < kCellCount * kCellCount) {
                game.point(alongCycle(game.body().head()));
                game.step();
            }
            RC_ASSERT(game.state() == Game::State::Won);
            RC_ASSERT(game.body().length() == kCellCount && !game.food() && !game.bonus());
        }));
    }

    void storedGamePlaysOnAlike() {
        QVERIFY(test::holds([] {
            Game game(anySetup());
            std::mt19937 random(anyFrom(0, 9999));
            for (int steps = anyFrom(0, 300); steps > 0; --steps) {
                game.point(*directionFor(test::keyTowardsFood(game), game.heading()));
                game.step();
            }
            game.press(Key(random() % kKeyCount));
            const Record saved = game.save();
            RC_ASSERT(Game::load(saved) == game);

            // Whatever a flipped bit makes of it must be refused, or be fit to play.
            std::vector bytes(saved.bytes().begin(), saved.bytes().end());
            bytes[random() % bytes.size()] ^= 1 << random() % 8;
            if (auto read = Game::load(Record(bytes))) {
                read->step();
                RC_ASSERT(isConsistent(*read));
            }
        }));
    }

    void sameKeysGiveTheSameGameHoweverTimeIsSliced() {
        QVERIFY(test::holds([] {
            test::FakePlatform port;
            port.seed = anyFrom(1, 99999);
            test::TestPhone whole(Page::NewGame, port);
            test::TestPhone sliced(Page::NewGame, port);
            std::mt19937 random(anyFrom(0, 9999));
            for (int key = 0; key < 60; ++key) {
                int gap = int(random() % 400);
                whole.wait(gap);
                // As a port would: often early, and a little late at times.
                while (gap > 0) {
                    const auto latest = std::int64_t(sliced.machine.untilNextEvent().count()) + 30;
                    const int slice = int(std::min<std::int64_t>({gap, int(1 + random() % 200), latest}));
                    sliced.machine.advance(Millis(slice));
                    gap -= slice;
                }
                const Key next =
                    random() % 9 == 0 ? Key(random() % kKeyCount) : test::keyTowardsFood(whole.game());
                const bool isDown = random() % 4 != 0;
                for (test::TestPhone* phone : {&whole, &sliced}) {
                    phone->machine.setKey(next, false);
                    phone->machine.setKey(next, isDown);
                }
                RC_ASSERT(whole.frame() == sliced.frame());
            }
            RC_ASSERT(whole.game() == sliced.game());
            RC_ASSERT(whole.platform.tones == sliced.platform.tones);
        }));
    }

    void onlyReachableCellsCount() {
        const Maze maze = openBuiltinPack().maze(5);
        QCOMPARE(Board(maze, Edges::Wrap).size(), 122);
        QCOMPARE(Board(maze, Edges::Deadly).size(), 67);
    }

    void diceNeverStick() {
        for (const auto& [kind, seed] : {std::pair{DiceKind::Phone, 45988U},
                                         {DiceKind::Phone, 45988U + 65521},
                                         {DiceKind::Xorshift, 0U}})
            QCOMPARE(Dice(kind, seed).state(), 1U);
        Dice xorshift(DiceKind::Xorshift, 1);
        xorshift.roll(2);
        QCOMPARE(xorshift.state(), 270369U);
    }

    void editedMazeIsAdoptedUnlessItCutsTheSnake() {
        Game game;
        Maze maze;
        maze.walls.insert(*game.food());
        QVERIFY(game.adopt({}, maze));
        QVERIFY(isConsistent(game) && game.food());
        maze.walls.insert(game.body().tail());
        QVERIFY(!game.adopt({}, maze));
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "game_test.moc"
