// Each mode's rules, as the real executable plays them.

#include "support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;

class RunCommandTest : public QObject {
    Q_OBJECT

    using Steps = QList<QJsonObject>;

    static Steps play(const QString& keys, const QString& options = {}) {
        return test::runProgram(QStringList{"run", "--keys", keys} + options.split(' ', Qt::SkipEmptyParts))
            .jsonLines();
    }

    static QStringList column(const Steps& steps, const char* key) {
        QStringList values;
        for (const QJsonObject& step : steps) {
            const QVariant value = step[key].toVariant();
            values += step[key].isArray() ? value.toStringList().join(',') : value.toString();
        }
        return values;
    }

    /// Keys that chase the food, and the bonus if `isGreedy`, for as long as the snake lives.
    static QString hungryKeys(int mode, std::uint32_t seed, bool isGreedy = true) {
        snake::Game game({.rules = openBuiltinPack().mode(mode), .seed = seed});
        QString keys;
        for (; !game.isOver() && game.steps() < 1500; game.step()) {
            const Key key =
                test::keyTowards(game, isGreedy && game.bonus() ? game.bonus()->cell : *game.food());
            game.press(key);
            keys += QString::number(int(key)) + '.';
        }
        return keys;
    }

    static int gain(const Steps& steps, qsizetype index, const char* key) {
        return steps.value(index)[key].toInt() - steps[index - 1][key].toInt();
    }

    static qsizetype firstBonus(const Steps& steps) {
        return std::ranges::find_if(steps, [](const QJsonObject& step) { return step.contains("bonus"); }) -
               steps.begin();
    }

    static qsizetype endOfBonus(const Steps& steps) {
        return std::find_if(steps.begin() + firstBonus(steps), steps.end(),
                            [](const QJsonObject& step) { return !step.contains("bonus"); }) -
               steps.begin();
    }

    QString mazeFile(const QByteArray& text) {
        QString path = folder_.filePath("maze.txt");
        return writeFile(path, text) ? path : QString();
    }

    QTemporaryDir folder_;

private slots:
    void modeIsFoundByItsClosestSpelling() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a.brick"),
                          R"({"format": "brickphone-pack", "version": 1, "name": "A", "author": "",
            "modes": [{"name": "Level II", "start_length": 4}, {"name": "Level 2", "start_length": 5}]})"));
        for (const auto& [mode, length] :
             {std::pair{"Level II", 4}, {"Level 2", 5}, {"level2", 5}, {"levelii", 4}})
            QCOMPARE(
                test::runProgram({"run", "--pack", folder.filePath("a.brick"), "--mode", mode, "--keys", "."})
                    .jsonLines()
                    .value(0)["length"],
                length);
    }

    void modesStartAsTheTableSays_data() {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("stepMs");
        QTest::addColumn<QString>("atTheEdge");
        QTest::newRow("snake2") << 7 << 140 << "playing";
        QTest::newRow("arcade") << 5 << 150 << "playing";
        QTest::newRow("classic") << 3 << 150 << "dead";
        QTest::newRow("circuit") << 3 << 140 << "dead";
    }

    void modesStartAsTheTableSays() {
        const Steps steps = play(".........", QString("--mode ") + QTest::currentDataTag());
        QTEST(steps.first()["length"].toInt(), "length");
        QTEST(steps.first()["step_ms"].toInt(), "stepMs");
        QTEST(steps.at(8)["state"].toString(), "atTheEdge");
    }

    void levelsSetThePace() {
        const QList<int> pace{660, 480, 380, 300, 230, 180, 140, 110, 90};
        for (int level = 1; level <= 9; ++level)
            QCOMPARE(play(".", QString("--level %1").arg(level)).first()["step_ms"], pace[level - 1]);
        QCOMPARE(play(".", "--mode arcade --level 1").first()["step_ms"], 707);
    }

    void foodScoresTheLevelAndGrowsAStepLater() {
        QCOMPARE(column(play("."), "food"), QStringList{"2,5"});
        const Steps steps = play("8.4..........", "--level 4").last(3);
        QCOMPARE(column(steps, "score"), (QStringList{"0", "4", "4"}));
        QCOMPARE(column(steps, "length"), (QStringList{"7", "7", "8"}));
    }

    void graceAllowsOneBlockedStep() {
        const Steps saved = play("........2.", "--maze 1").last(2);
        QCOMPARE(column(saved, "state"), (QStringList{"blocked", "playing"}));
        QCOMPARE(column(saved, "step_ms"), (QStringList{"100", "140"}));
        QCOMPARE(column(play("............", "--maze 1"), "state").mid(7), (QStringList{"blocked", "dead"}));
        QCOMPARE(column(play("............", "--maze 1 --mode arcade"), "state").mid(7), QStringList{"dead"});
    }

    void steering_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("queued");
        QTest::addColumn<QString>("original");
        QTest::newRow("fast U-turn") << "24.."
                                     << "11,3 10,3"
                                     << "11,3 11,2";
        QTest::newRow("reversal") << "4."
                                  << "12,4"
                                  << "12,4";
        QTest::newRow("change of mind") << "28.."
                                        << "11,3 11,2"
                                        << "11,5 11,6";
        QTest::newRow("repeat takes no place") << "6224.."
                                               << "11,3 10,3"
                                               << "11,3 11,2";
        QTest::newRow("third turn is dropped") << "242..."
                                               << "11,3 10,3 9,3"
                                               << "11,3 11,2 11,1";
        QTest::newRow("corner keys") << "1.3.9.9."
                                     << "11,3 12,3 12,4 13,4"
                                     << "11,3 12,3 12,4 13,4";
        QTest::newRow("turn keys") << "#.*.50."
                                   << "11,5 12,5 13,5"
                                   << "11,5 12,5 13,5";
    }

    void steering() {
        QFETCH(QString, keys);
        QTEST(column(play(keys), "head").join(' '), "queued");
        QTEST(column(play(keys, "--steering original"), "head").join(' '), "original");
    }

    void coveringEveryReachableCellWins() {
        const QByteArray wall = QByteArray(20, '#') + '\n';
        const QString maze =
            mazeFile(wall.repeated(6) + "#.>#################\n#..######....#######\n" + wall);
        const Steps steps = play("8.4.2.6.", "--maze " + maze);
        QCOMPARE(column(steps, "state"), (QStringList{"playing", "won"}));
        QCOMPARE(steps.last()["length"], 4);
        QVERIFY(steps.last()["food"].isNull());
    }

    void tailsCellMayBeEnteredUnlessGrowing() {
        // Eight long after its meal at (2,5), the snake chases its tail round eight cells.
        QCOMPARE(column(play("8.4..........8.6...2.4..."), "state").mid(11).count("playing"), 8);
        // Cut short by a wall, it is still growing when it comes round to its tail.
        const QString maze =
            mazeFile(QByteArray(20, '.').append('\n').repeated(8) + "#>..................\n");
        QCOMPARE(column(play(".2.4.8.", "--maze " + maze), "state").last(), "blocked");
    }

    void creatureComesWithEveryFifthFoodAndLastsTwentySteps() {
        const Steps ignored = play(hungryKeys(0, 3, false), "--seed 3");
        QCOMPARE(ignored[firstBonus(ignored)]["score"], 35);
        QCOMPARE(endOfBonus(ignored) - firstBonus(ignored), 20);

        const Steps caught = play(hungryKeys(0, 3), "--seed 3");
        const qsizetype meal = endOfBonus(caught);
        QCOMPARE(gain(caught, meal, "score"), 5 * 7 + 5 + 2 * caught[meal - 1]["countdown"].toInt());
        QCOMPARE(gain(caught, meal + 1, "length"), 0);
    }

    void arcadeBonusScores77AndGrows() {
        const Steps steps = play(hungryKeys(1, 3), "--mode arcade --seed 3 --level 2");
        QCOMPARE(steps[firstBonus(steps)]["score"], 35);
        QCOMPARE(gain(steps, endOfBonus(steps), "score"), 77);
        QCOMPARE(gain(steps, endOfBonus(steps) + 1, "length"), 1);
    }

    void classicSpeedsUpToItsLimitWithNoBonus() {
        const Steps steps = play(hungryKeys(2, 5), "--mode classic --seed 5");
        QVERIFY(steps.last()["score"].toInt() > 20);
        QCOMPARE(firstBonus(steps), steps.size());
        for (const QJsonObject& step : steps)
            QCOMPARE(step["step_ms"], std::max(150 - 5 * step["score"].toInt(), 50));
    }

    void circuitPacketScores50GrowsAndLastsFiveSeconds() {
        const Steps caught = play(hungryKeys(3, 5), "--mode circuit --seed 5");
        QCOMPARE(gain(caught, endOfBonus(caught), "score"), 50);
        QCOMPARE(gain(caught, endOfBonus(caught) + 1, "length"), 1);

        const Steps ignored = play(hungryKeys(3, 5, false), "--mode circuit --seed 5");
        const QJsonObject& first = ignored[firstBonus(ignored)];
        QCOMPARE(first["step_ms"], 140 - 2 * first["score"].toInt() / 10);
        int life = 0;
        for (qsizetype index = firstBonus(ignored); index < endOfBonus(ignored); ++index)
            life += ignored[index]["step_ms"].toInt();
        QVERIFY2(life >= 5000 && life < 5140, qPrintable(QString::number(life)));
    }

    void bodyCutShortGrowsIn() {
        const QString maze = mazeFile("Corridor\r\n\r\n" + QByteArray(20, '.').append("\r\n").repeated(8) +
                                      "\t#.>.................\r\n");
        QCOMPARE(column(play("......", "--maze " + maze), "length"),
                 (QStringList{"3", "4", "5", "6", "7", "7"}));
    }

    void stuckSeedIsReplacedByOne() {
        QCOMPARE(play(".", "--seed 45988"), play(".", "--seed 1"));
        QCOMPARE(play(".", "--mode arcade --seed 0"), play(".", "--mode arcade --seed 1"));
    }

    void lastFrameIsSaved() {
        const QString path = folder_.filePath("frame.png");
        QCOMPARE(play("...", "--png " + path).size(), 3);
        const QImage image(path);
        QCOMPARE(image.size(), QSize(84, 48));
        QCOMPARE(image.pixelColor(40, 6), Qt::black);
        QCOMPARE(image.pixelColor(40, 7), Qt::white);
    }

    void frameReplacesOnlyAnotherPicture() {
        const QString maze = mazeFile("precious");
        QCOMPARE(test::runProgram({"run", "--keys", ".", "--png", maze}).status, 1);
        QCOMPARE(*readFile(maze, 99), "precious");
        for (int round = 0; round < 2; ++round)
            QCOMPARE(test::runProgram({"run", "--keys", ".", "--png", folder_.filePath("again.png")}).status,
                     0);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("named");
        QTest::newRow("run") << 2 << "--keys";
        QTest::newRow("--lang en run --keys .") << 2 << "must come before";
        QTest::newRow("run --keys .x") << 2 << "'x'";
        QTest::newRow("run --keys . --level 10") << 2 << "1 to 9";
        QTest::newRow("run --keys . --maze 30") << 2 << "0 to 29";
        QTest::newRow("run --keys . --seed -1") << 2 << "--seed";
        QTest::newRow("run --keys . --mode tetris") << 2 << "snake2, arcade";
        QTest::newRow("run --keys . --steering wheel") << 2 << "queued";
        QTest::newRow("run --keys . --fast") << 2 << "fast";
        QTest::newRow("run --keys . extra") << 2 << "extra";
        QTest::newRow("run --keys . --maze nowhere.txt") << 1 << "nowhere.txt";
        QTest::newRow("run --keys . --pack /dev/zero") << 1 << "limit";
        QTest::newRow("run --keys . --png /nowhere/a.png") << 1 << "/nowhere/a.png";
        QTest::newRow("run --keys . --maze \x1b[2J") << 1 << "\\u001b[2J";
    }

    void mistakesAreNamed() {
        QFETCH(QString, named);
        const test::Outcome outcome = test::runProgram(QString(QTest::currentDataTag()).split(' '));
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
    }
};

QTEST_GUILESS_MAIN(RunCommandTest)
#include "run_command_test.moc"
