// The cube's logic, and all of it that needs no board.

#include "cube/host/firmware.h"
#include "cube/host/pack_settings.h"
#include "cube/host/tally.h"
#include "cube/view/cube_gif.h"
#include "editor/workspace/asset_commands.h"
#include "pack/pack_writer.h"
#include "tests/cube/cube_window.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>

using namespace brick;
using namespace brick::cube;
using namespace brick::test;

class CubeTest : public QObject {
    Q_OBJECT

    static int winsOf(const Settings& settings, int games = 300) {
        Tally tally(settings, 1);
        while (tally.games() < games)
            tally.playGame();
        return tally.won();
    }

private slots:
    void theFirmwaresDefaultsAreTheBuiltinPacks() {
        QVERIFY(settingsOf(CompiledPack().view()) == Settings());
    }

    void theDefaultPersonalityWinsSomeOfItsGames() {
        const QStringList arguments = u"cube run --games 1000 --json --seed"_s.split(u' ');
        const QJsonObject first = runProgram(arguments + QStringList(u"1"_s)).jsonLines().value(0);
        QCOMPARE(first[u"games"].toInt(), 1000);
        QVERIFY(first[u"won"].toInt() > 250 && first[u"won"].toInt() < 667);
        QCOMPARE(first[u"won"].toInt(), winsOf({}, 1000));
        QVERIFY(first[u"mean_length"].toDouble() > 10 && first[u"mean_length"].toDouble() < 20);
        QVERIFY(runProgram(arguments + QStringList(u"2"_s)).jsonLines().value(0) != first);
        QCOMPARE(runProgram({u"cube"_s}).status, 2);
    }

    void cautionWinsGamesAndWhimLosesThem() {
        QVERIFY(winsOf({.caution = 100}) > winsOf({.caution = 0}));
        QVERIFY(winsOf({.whim = 100}) < winsOf({.whim = 0}));
    }

    void everyPersonalityKeepsTheRulesAndEndsItsGame() {
        for (int extremes = 0; extremes < 32; ++extremes) {
            const auto weight = [extremes](int bit) { return uint8_t(100 * (extremes >> bit & 1)); };
            const Settings settings{.winningLength = 64,
                                    .hunger = weight(0),
                                    .straightness = weight(1),
                                    .caution = weight(2),
                                    .shyness = weight(3),
                                    .whim = weight(4)};
            Game game(extremes);
            for (int moves = 0; !game.isTrapped(); ++moves) {
                QVERIFY(moves < 100'000);
                game.move(game.choose(settings));
                QCOMPARE(cube::distance(game.segment(0), game.segment(1)), 1);
                QSet<cube::Cell> cells{game.dot()};
                for (int index = 0; index < game.length(); ++index)
                    cells += game.segment(index);
                QCOMPARE(cells.size(), game.length() + 1);
            }
        }
    }

    void aMoveTakesTenFramesAndNoLightJumps() {
        Show show({}, 3);
        QSet<int> scenes;
        QByteArray before(sizeof(Frame), 0);
        int framesInMove = 0;
        for (int frames = 0; frames < 30'000; ++frames) {
            const Show last = show;
            const QByteArray frame = nextFrameOf(show);
            scenes += int(show.scene());
            ++framesInMove;
            if (show.game().head() != last.game().head()) {
                if (last.scene() == Show::Scene::Play)
                    QCOMPARE(framesInMove, 10);
                framesInMove = 0;
            }
            for (int index = 0; index < frame.size(); ++index)
                if (std::abs(uchar(frame[index]) - uchar(before[index])) > 80)
                    QFAIL(qPrintable(u"a jump in frame %1, scene %2"_s.arg(frames).arg(int(show.scene()))));
            before = frame;
        }
        QCOMPARE(scenes.size(), 4);
    }

    void aSteeredSnakeWaitsAtTheWallAndIsHandedBack() {
        Show show({}, 1);
        show.steer(cube::Direction::Up);
        for (int frames = 1; frames < Show::kSteeredFrames; ++frames)
            show.advance();
        QCOMPARE(zOf(show.game().head()), 3);
        QCOMPARE(zOf(show.game().segment(1)), 2);
        show.advance();
        QVERIFY(!show.isSteered());
        QCOMPARE(zOf(show.game().segment(1)), 3);
    }

    void theKeysSteerAsTheCubeIsSeen() {
        Camera camera;
        for (int turns = 0; turns < 12; ++turns, camera.turn({37, 0})) {
            const auto seen = [&](int bearing) {
                const cube::Cell from = cellAt(1, 1, 1);
                return camera.project(Camera::positionOf(cube::neighbour(from, camera.directionAt(bearing))) -
                                      Camera::positionOf(from));
            };
            QVERIFY(seen(90).point.x() > 0.6 && seen(270).point.x() < -0.6);
            QVERIFY(seen(0).scale < 0.97 && seen(180).scale > 1.03);
        }
    }

    void intelHexIsReadStrictly() {
        QCOMPARE(*readIntelHex(":020002004142"
                               "79\r\n\r\n:00000001FF\r\n"),
                 QByteArray("\xff\xff"
                            "AB"));
        QVERIFY(readIntelHex(":02000200414278\n:00000001FF").problem().cause.contains(u"damaged"));
        QVERIFY(readIntelHex(":02000200414279\n").problem().cause.contains(u"cut short"));
        QVERIFY(readIntelHex(":028000004142FB\n:00000001FF").problem().cause.contains(u"larger chip"));
        QVERIFY(!withSettings("no marker", {}));
    }

    void aCubeMakesThePackVersionTwoAndFollowsItsPersonality() {
        editor::Document document;
        // The built-in campaign would make it version 2 by itself.
        QVERIFY(document.apply({.personalities = document.pack().personalities}, u"Trim"_s, {}));
        QVERIFY(writePack(document.pack()).contains("\"version\": 1"));
        QVERIFY(!writePack(document.pack()).contains("cubes"));
        QCOMPARE(document.compiled().image()[4], 1);

        editor::addAsset(document, AssetKind::Cube);
        QVERIFY(document.edit(CubeDesign{.personality = 3}, {}));
        QVERIFY(writePack(document.pack()).contains("\"version\": 2"));
        QCOMPARE(document.compiled().image()[4], 2);
        QVERIFY(readPack(writePack(document.pack()))->pack == document.pack());

        const Settings timid = settingsOf(document.compiled().view());
        QCOMPARE(timid.caution, 100);
        editor::moveAssets(document, {{AssetKind::Personality, 2}}, 5);
        editor::removeAssets(document, {{AssetKind::Personality, 0}});
        QVERIFY(settingsOf(document.compiled().view()) == timid);
    }

    void aStoredCubeStillOpens() {
        const auto read = readPackFile(sourcePath(u"tests/fixtures/cube-v2.brick"_s));
        QVERIFY(read && read->damage.isEmpty());
        const CubeDesign expected{{255, 208, 0}, {255, 0, 64}, {0, 160, 255}, 0, 100, 12, 2};
        QVERIFY(read->pack.cubes.value(0).content == expected);
    }

    void itRunsOnlyWhileItIsSeen() {
        CubeWindow desk;
        QVERIFY(desk.find<ShowRunner>() == nullptr);
        desk.openPage(Qt::Key_3);
        const ShowRunner& runner = *desk.find<ShowRunner>();
        QVERIFY(runner.isRunning());
        desk.action(u"Show ornament").trigger();
        desk.openPage(Qt::Key_1);
        QVERIFY(runner.isRunning());
        for (QWidget* window : QApplication::topLevelWidgets())
            if (window->windowFlags().testFlag(Qt::WindowStaysOnTopHint))
                window->close();
        QVERIFY(!runner.isRunning());
        QVERIFY(!desk.action(u"Show ornament").isChecked());
    }

    void keysSteerAndTurnAndSoDoesTheMouse() {
        CubeWindow desk;
        desk.openPage(Qt::Key_3);
        auto* view = desk.find<CubeView>();
        const Show& show = desk.find<ShowRunner>()->show();
        QCOMPARE(QApplication::focusWidget(), view);
        QTest::keyClick(view, Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(view->camera() != Camera() && !show.isSteered());
        QTest::mouseDClick(view, Qt::LeftButton);
        QVERIFY(view->camera() == Camera());
        QTest::mousePress(view, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(view, {90, 50});
        QTest::mouseRelease(view, Qt::LeftButton);
        QVERIFY(view->camera() != Camera());
        QTest::keyClick(view, Qt::Key_E);
        QVERIFY(show.isSteered());
    }

    void editsReachTheRunningCubeAndItsTally() {
        CubeWindow desk;
        desk.action(u"Edit colours and pace").trigger();
        const ShowRunner& runner = *desk.find<ShowRunner>();
        QVERIFY(runner.isRunning());
        const auto wins = [&] {
            const auto* bar = desk.find<QLabel>(u"tally"_s)->parent()->findChild<QProgressBar*>();
            return bar->maximum() == 1000 ? bar->value() : -1;
        };
        const int expected = winsOf({}, 1000);
        QTRY_COMPARE_WITH_TIMEOUT(wins(), expected, 60'000);

        desk.find<QWidget>(u"winning_length"_s)->findChild<QSpinBox*>()->setValue(3);
        QCOMPARE(runner.show().settings().winningLength, 3);
        QTRY_COMPARE_WITH_TIMEOUT(wins(), 1000, 60'000);
        QTest::keyClick(desk.find<QComboBox>(u"personality"_s), Qt::Key_Down);
        QCOMPARE(runner.show().settings().hunger, 95);
        desk.services.document().history().setIndex(0);
        QVERIFY(runner.show().settings() == Settings());
    }

    void theGifShowsWhatThePainterDoes() {
        Show show({}, 1);
        for (int frames = 0; frames < 2000; ++frames)
            show.advance();
        QByteArray gif = *toGif(
            show, {}, [](int) { return true; }, 3);
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        QCOMPARE(reader.imageCount(), 3);
        reader.read();
        reader.read();
        const QImage last = reader.read();
        QCOMPARE(reader.nextImageDelay(), 40);

        Frame frame;
        for (int frames = 0; frames < 6; ++frames)
            show.advance();
        show.draw(frame);
        const QImage painted = CubePainter(last.width(), {}).paint(frame, &show.game());
        int error = 0;
        int brightest = 0;
        for (int y = 0; y < last.height(); ++y) {
            for (int x = 0; x < last.width(); ++x) {
                error += std::abs(qGray(last.pixel(x, y)) - qGray(painted.pixel(x, y)));
                brightest = std::max(brightest, qGray(last.pixel(x, y)));
            }
        }
        QVERIFY(brightest > 200);
        QVERIFY(error < last.width() * last.height());
        QVERIFY(!toGif(show, {}, [](int) { return false; }));
    }
};

QTEST_MAIN(CubeTest)
#include "cube_test.moc"
