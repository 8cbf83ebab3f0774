#include "core/snake/scores.h"
#include "core/snake/solver/autoplay.h"
#include "core/snake/solver/verdict.h"
#include "editor/verdict/background_navigator.h"
#include "tests/autopilot/referee.h"
#include "tests/autopilot/sample_mazes.h"
#include "tests/support/golden.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"

#include <QTest>

#include <set>

using namespace brick;
using namespace brick::snake;
using solver::autoplay;
using test::TestPhone;

class PlayersTest : public QObject {
    Q_OBJECT

    const PackView pack_ = openBuiltinPack();

    struct Habits {
        double length = 0;
        double stepsPerFood = 0;
        double turnsPerStep = 0;
        double bonusesPerFood = 0;
    };

    static Habits habitsOf(const Personality& personality) {
        constexpr int kGames = 30;
        double steps = 0;
        double foods = 0;
        double turns = 0;
        double bonuses = 0;
        for (std::uint32_t seed = 1; seed <= kGames; ++seed) {
            Game game({.seed = seed});
            for (autopilot::DemoSnake snake(seed); !game.isOver() && !snake.hasGivenUp(); ++steps) {
                const Direction direction = snake.choose(game, personality);
                turns += direction != game.heading() ? 1 : 0;
                game.point(direction);
                game.step();
                bonuses += game.meal() == Game::Meal::Bonus ? 1 : 0;
            }
            foods += game.foodsEaten();
        }
        return {foods / kGames, steps / foods, turns / steps, bonuses / foods};
    }

private slots:
    void perfectPlayerWinsEveryBuiltinMazeWithARoute() {
        int beatable = 0;
        for (int mode = 0; mode < pack_.count(AssetKind::Mode); ++mode) {
            for (int maze = 0; !pack_.isStageMaze(maze); ++maze) {
                if (solver::judge(pack_.maze(maze), pack_.mode(mode)).loop != solver::Loop::Found)
                    continue;
                ++beatable;
                const int games = mode == 0 ? 1000 : 50;
                QCOMPARE(autoplay({pack_.mode(mode), pack_.maze(maze)}, games).won, games);
            }
        }
        QCOMPARE(beatable, 14);
    }

    void perfectPlayerWinsGeneratedMazes() {
        for (int seed = 0, games = 0; games < 1000; ++seed) {
            const Setup setup{.rules = pack_.mode(seed % 4),
                              .maze = editor::generateMaze(
                                  {std::uint32_t(seed), 10 + seed % 30, editor::Symmetry(seed % 3)}),
                              .seed = std::uint32_t(seed)};
            if (solver::judge(setup.maze, setup.rules).isBeatable()) {
                QCOMPARE(autoplay(setup, 10).won, 10);
                games += 10;
            }
        }
    }

    // A bonus that it eats on the way holds back the tail, on whose going a short cut may count.
    void perfectPlayerAllowsForABonusThatMakesItGrow() {
        Rules rules;
        rules.bonusFoods = 1;
        for (const int growth : {1, 3, 9}) {
            rules.bonusGrowth = growth;
            QCOMPARE(autoplay({.rules = rules, .maze = pack_.maze(0)}, 50).won, 50);
        }
    }

    // In small rooms meals come in a row, and the start is seldom on a route.
    void perfectPlayerKeepsToARouteAndToWhatKeysCanDo() {
        int awkwardStarts = 0;
        for (int seed = 0; seed < 3000; ++seed) {
            Setup setup{.rules = pack_.mode(seed % 4), .seed = std::uint32_t(seed)};
            setup.rules.startLength = 1 + seed / 4 % 9;
            setup.rules.bonusGrowth = seed % 7;
            setup.maze = test::smallMaze(seed / 2, setup.rules.edges);
            if (!solver::judge(setup.maze, setup.rules).isBeatable())
                continue;
            const test::Referee referee(setup.maze, setup.rules.edges);
            solver::MazeNavigator navigator;
            Game game(setup);
            for (autopilot::PerfectPlayer player; !game.isOver();) {
                const Direction before = game.heading();
                QVERIFY(player.play(game, navigator));
                QVERIFY(game.heading() != opposite(before) && game.state() != Game::State::Blocked);
                const autopilot::Path route = player.route();
                QVERIFY(route.isEmpty() || (route[0] == game.body().head() && referee.accepts(route)));
                awkwardStarts += game.steps() == 1 && route.isEmpty() ? 1 : 0;
            }
            QCOMPARE(game.state(), Game::State::Won);
        }
        QVERIFY(awkwardStarts > 20);
    }

    void perfectPlayerLastsWhereThereIsNoRoute() {
        Rules rules;
        rules.bonusTrigger = BonusTrigger::Never;
        const solver::AutoplayResult result =
            autoplay({.rules = rules, .maze = pack_.maze(4), .level = 1}, 20);
        // 111 foods would fill it.
        QVERIFY(result.meanScore() > 85);
    }

    void autoplayMeetsItsGoal() {
        const QJsonObject result =
            test::runProgram({"autoplay", "--mode", "classic", "--games", "1000", "--seed", "7", "--json"})
                .jsonLines()
                .value(0);
        QCOMPARE(result["games"], 1000);
        QCOMPARE(result["won"], 1000);
        QVERIFY(result["mean_steps"].toDouble(9999) <= 2900);
        QVERIFY(result["steps_per_second"].toDouble() > 0);
        QCOMPARE(test::runProgram({"autoplay", "--games", "0"}).status, 2);
    }

    void eachWeightShowsInTheDemoSnakesPlay() {
        QVERIFY(habitsOf({.hunger = 100}).stepsPerFood < 0.8 * habitsOf({.hunger = 10}).stepsPerFood);
        QVERIFY(habitsOf({.straightness = 100}).turnsPerStep <
                0.8 * habitsOf({.straightness = 0}).turnsPerStep);
        QVERIFY(habitsOf({.caution = 0}).length < 0.8 * habitsOf({.caution = 100}).length);
        QVERIFY(habitsOf({.shyness = 0}).stepsPerFood < 0.8 * habitsOf({.shyness = 100}).stepsPerFood);
        QVERIFY(habitsOf({.greed = 0}).bonusesPerFood < 0.8 * habitsOf({.greed = 100}).bonusesPerFood);
        QVERIFY(habitsOf({.whim = 0}).turnsPerStep < 0.8 * habitsOf({.whim = 100}).turnsPerStep);
    }

    void demoRestartsAndLeavesNoScore() {
        TestPhone phone(Page::Demo);
        while (!phone.game().isOver())
            phone.step();
        QVERIFY(phone.game().foodsEaten() > 10);
        phone.wait(Match::kEnding.count());
        QCOMPARE(phone.page(), Page::Demo);
        QVERIFY(!phone.game().isOver() && phone.game().foodsEaten() == 0);
        QCOMPARE(ScoreTable::load(phone.platform.records, ScoreTable::idOf(pack_.mode(0), pack_.maze(0)))
                     .entries()
                     .size(),
                 0U);
    }

    void personalityIsChosenOnThePhone() {
        std::set<int> scores;
        for (int index = 0; index < pack_.count(AssetKind::Personality); ++index) {
            TestPhone phone;
            phone.openSetting(SettingsPage::Personalities);
            phone.tap(Key::Down, index);
            phone.tap(Key::Navi);
            TestPhone later(Page::Demo, phone.platform);
            later.step(300);
            scores.insert(later.game().score());
        }
        QCOMPARE(scores.size(), 5U);
    }

    void perfectPlayerIsWatchedAtEachSpeed() {
        solver::MazeNavigator navigator;
        for (int presses = 0; presses <= 7; ++presses) {
            TestPhone phone;
            phone.snake().setNavigator(navigator);
            phone.snake().open(Page::Perfect);
            phone.tap(Key::Up, presses);
            const int speed = std::min(1 << presses, PerfectScreen::kTopSpeed);
            phone.wait(20 * 140);
            // It may be up to a frame behind.
            QVERIFY(phone.game().steps() <= 20 * speed && phone.game().steps() >= 20 * speed - speed / 8);
            if (speed == 16) {
                phone.snake().open(Page::Perfect);
                phone.tap(Key::Two, presses);
                QVERIFY(test::matchesGolden(phone.frame(), "perfect-player"));
            }
            phone.tap(Key::Navi);
            QCOMPARE(phone.page(), Page::Play);
            QCOMPARE(phone.snake().match().ranking, Ranking::Casual);
        }
    }

    void phoneWaitsForANavigatorOnAnotherThread() {
        verdict::BackgroundNavigator navigator;
        TestPhone phone;
        phone.snake().setNavigator(navigator);
        phone.snake().open(Page::Perfect);
        phone.tap(Key::Up, 6);
        // The answer for this game must not be taken for the next, which is in another maze.
        phone.wait(16);
        phone.shell.phone().choose(AssetKind::Maze, 5);
        phone.snake().followEdits();
        QTRY_VERIFY((phone.wait(16), phone.game().steps() > 0));
        while (!phone.game().isOver())
            phone.wait(100);
        QCOMPARE(phone.game().state(), Game::State::Won);
        QCOMPARE(phone.game().body().length(), 122);
    }

    void withoutANavigatorThereIsOnlyTheDemo() { QCOMPARE(TestPhone(Page::Perfect).page(), Page::Demo); }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"
