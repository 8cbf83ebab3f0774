// Challenge codes, and the race against one.

#include "core/replay/challenge.h"
#include "core/replay/race.h"
#include "core/replay/recorder.h"
#include "emulator/replay/replay_file.h"
#include "tests/support/paths.h"
#include "tests/support/test_phone.h"

#include <QTest>

using namespace brick;
using namespace brick::replay;

class ChallengeTest : public QObject {
    Q_OBJECT

    Replay gameOf(int foods) const {
        test::TestPhone phone;
        Recorder recorder(pack_);
        phone.shell.phone().observer = &recorder;
        phone.machine.setKeyListener(&recorder);
        phone.tap(Key::Navi);
        phone.eat(foods);
        phone.crash();
        return *recorder.replay();
    }

    std::optional<ChallengeError> errorOf(const std::string& text) const {
        const auto read = readChallenge(text, pack_);
        return read.index() == 1 ? std::optional(std::get<ChallengeError>(read)) : std::nullopt;
    }

    static Canvas frameOf(const App& app) {
        Canvas frame;
        app.draw(frame);
        return frame;
    }

    const PackView pack_ = openBuiltinPack();

private slots:
    void aCodeHoldsTheWholeGameWhateverMailDoesToIt() {
        const Replay game = gameOf(6);
        std::string code = *writeChallenge(game, pack_);
        QVERIFY(std::get<Replay>(readChallenge(code, pack_)) == game);
        code.insert(70, "\r\n> ");
        QVERIFY(std::get<Replay>(
                    readChallenge("Look: <file:///challenge=1/a.html#" + code + ">. Bye", pack_)) == game);
    }

    void aCodeOfTheFirstVersionOpens() {
        const auto game = readReplayFile(test::sourcePath("tests/fixtures/challenge-v1.txt"));
        QVERIFY(game);
        QCOMPARE(game->score, 14);
    }

    void everyCutAndEveryWrongLetterIsNoticed() {
        const std::string code = *writeChallenge(gameOf(2), pack_);
        // The last letter has bits to spare.
        for (std::size_t at = code.find('=') + 1; at + 1 < code.size(); ++at) {
            std::string changed = code;
            changed[at] = code[at] == 'A' ? 'B' : 'A';
            QCOMPARE(errorOf(changed), ChallengeError::Damaged);
            QCOMPARE(errorOf(code.substr(0, at)), ChallengeError::Damaged);
        }
        QCOMPARE(errorOf("hello"), ChallengeError::Missing);
        QCOMPARE(errorOf(code + std::string(kLongestChallenge, 'A')), ChallengeError::TooLong);
    }

    void onlyTheKeysEarnPoints() {
        Replay game = gameOf(3);
        const int earned = std::exchange(game.score, 9999);
        QCOMPARE(std::get<Replay>(readChallenge(*writeChallenge(game, pack_), pack_)).score, earned);

        Playback playback(game, pack_);
        playback.seek(game.steps - 1);
        QVERIFY(!writeChallenge(Replay::of(playback.game(), pack_), pack_));
        game.keys += "....";
        QCOMPARE(errorOf(*writeChallenge(game, pack_)), ChallengeError::Damaged);
    }

    void aRaceHasTheSameFoodAndSaysWhoWon() {
        const Replay rival = gameOf(2);
        test::TestPhone phone;
        Race race(phone.shell, rival);
        QList<Canvas> results;
        for (const int foods : {1, 2, 3}) {
            QVERIFY(phone.game().save() == rival.start);
            phone.eat(foods);
            phone.crash();
            QCOMPARE(phone.game().score() == rival.score, foods == 2);
            phone.wait(10'000);
            QVERIFY(frameOf(race) != frameOf(phone.shell) && !results.contains(frameOf(race)));
            results += frameOf(race);
            race.handle({foods < 3 ? Key::Navi : Key::C});
        }
        QVERIFY(!race.isOn());
        QVERIFY(frameOf(race) == frameOf(phone.shell));
    }

    void aLostStageEndsTheRaceWithItsResult() {
        test::TestPhone phone(snake::Page::StageStart);
        QVERIFY(phone.game().setup().stage != 0);
        const Replay rival = Replay::of(snake::SnakePlaythrough(pack_, phone.game()), pack_);
        Race race(phone.shell, rival);
        phone.crash();
        phone.wait(10'000);
        QVERIFY(race.isOn() && !phone.game().isOver());
        QVERIFY(frameOf(race) != frameOf(phone.shell));
        race.handle({Key::Navi});
        QVERIFY(race.isOn() && phone.game().save() == rival.start);
    }

    void theGhostLiesWhereTheRivalWasAndSurvivesAPause() {
        Replay rival = gameOf(1);
        rival.keys = "........";
        rival.steps = 8;
        test::TestPhone phone;
        const Race race(phone.shell, rival);
        phone.tap(Key::Two);
        phone.step(2);
        phone.tap(Key::C);
        QVERIFY(frameOf(race) == frameOf(phone.shell));
        phone.tap(Key::Navi, 2);
        phone.step();

        Playback ghost(rival, pack_);
        ghost.seek(3);
        const Canvas theirs = frameOf(ghost.game());
        const Canvas ours = frameOf(phone.shell);
        const Canvas both = frameOf(race);
        int ghostDots = 0;
        for (int y = 8; y < Canvas::kHeight; ++y) {
            for (int x = 0; x < Canvas::kWidth; ++x) {
                const bool differs = both.isInk({x, y}) != ours.isInk({x, y});
                QVERIFY(!differs || (both.isInk({x, y}) && theirs.isInk({x, y})));
                ghostDots += differs ? 1 : 0;
            }
        }
        QVERIFY(ghostDots > 5);
    }
};

QTEST_GUILESS_MAIN(ChallengeTest)
#include "challenge_test.moc"
