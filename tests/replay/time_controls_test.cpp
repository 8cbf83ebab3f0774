// Rewind, its kin and the replay bar, through the real window.

#include "app/window/main_window.h"
#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "emulator/replay/replay_file.h"
#include "tests/support/window.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace brick;
using snake::Page;
using snake::Ranking;

class TimeControlsTest : public QObject {
    Q_OBJECT

    emulator::Emulator& phone() { return services_->emulator(); }
    const snake::Match& match() { return phone().snake().match(); }
    void press(Qt::Key key) { QTest::keyClick(&window_->phone(), key); }

    /// Frozen, so that the test and not the clock takes the steps.
    void playSteps(int steps) {
        press(Qt::Key_Comma);
        press(Qt::Key_Return);
        // This ends the beat before the game.
        press(Qt::Key_5);
        for (int step = 0; step < steps; ++step)
            press(Qt::Key_Period);
    }

    QToolButton* barButton(const QString& text) {
        for (QToolButton* button : window_->findChild<app::ReplayBar*>()->findChildren<QToolButton*>())
            if (button->text() == text)
                return button;
        return nullptr;
    }

    /// Types `path` into the file dialog that is about to open.
    void answerFileDialog(const QString& path) {
        QTimer::singleShot(0, this, [this, path] {
            auto* name = window_->findChild<QFileDialog*>()->findChild<QLineEdit*>();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    void trigger(const QString& text) {
        for (QAction* action : window_->findChildren<QAction*>())
            if (action->text().remove(u'&').startsWith(text))
                return action->trigger();
    }

    std::optional<QTemporaryDir> home_;
    std::optional<app::Services> services_;
    std::optional<app::MainWindow> window_;

private slots:
    void init() {
        qputenv("XDG_DATA_HOME", home_.emplace().path().toUtf8());
        window_.emplace(services_.emplace(Page::MainMenu), app::Launch());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
    }

    void cleanup() {
        window_.reset();
        services_.reset();
    }

    void frameStepTakesOneStepAndUnranksTheGame() {
        playSteps(3);
        QCOMPARE(match().game.steps(), 3);
        QCOMPARE(match().ranking, Ranking::Assisted);
        QVERIFY(window_->findChild<QLabel*>("timeSign")->text().contains("Paused"));
    }

    void rewindRunsWhileItsKeyIsHeld() {
        playSteps(30);
        QTest::keyPress(&window_->phone(), Qt::Key_J);
        QTRY_VERIFY(match().game.steps() <= 26);
        QTest::keyRelease(&window_->phone(), Qt::Key_J);
        const int steps = match().game.steps();
        QTest::qWait(200);
        QCOMPARE(match().game.steps(), steps);
    }

    void aCopiedChallengeIsWatchedAndRaced() {
        playSteps(5);
        const snake::Setup setup = match().game.setup();
        trigger("Copy the last game as a challenge");
        QVERIFY(replay::isReplayFile(QGuiApplication::clipboard()->text()));
        QTimer::singleShot(0, this, [this] { window_->findChild<QInputDialog*>()->accept(); });
        trigger("Open a challenge");
        barButton("Race")->click();
        QVERIFY(phone().app() != &phone().shell());
        QCOMPARE(phone().snake().page(), Page::Play);
        QVERIFY(match().game.setup() == setup && match().game.steps() == 0);

        // Another game ends the race.
        phone().change([](Shell& shell) { shell.open(Page::NewGameConfirmed); });
        QTRY_COMPARE(phone().app(), &phone().shell());
    }

    void speedFollowsItsKeys() {
        press(Qt::Key_K);
        QCOMPARE(phone().speed(), 0.25);
        QTest::keyPress(&window_->phone(), Qt::Key_L);
        QCOMPARE(phone().speed(), 4);
        window_->phone().clearFocus();
        QCOMPARE(phone().speed(), 0.25);
        press(Qt::Key_K);
        QCOMPARE(phone().speed(), 1);
        press(Qt::Key_Return);
        QCOMPARE(match().ranking, Ranking::Ranked);
    }

    void heldPhoneTakesNoTimeKeysAndStartsNoGame() {
        press(Qt::Key_K);
        emulator::Runner::Hold asInMirror = phone().hold();
        press(Qt::Key_K);
        test::menuOf(*window_, u"Game").actions().first()->trigger();
        asInMirror.reset();
        QCOMPARE(phone().snake().page(), Page::MainMenu);
        QCOMPARE(phone().speed(), 0.25);
        press(Qt::Key_Return);
        QCOMPARE(match().ranking, Ranking::Assisted);
    }

    void quickLoadReturnsToTheQuickSave() {
        playSteps(4);
        press(Qt::Key_F6);
        const snake::Game saved = match().game;
        press(Qt::Key_Up);
        press(Qt::Key_Period);
        QVERIFY(match().game != saved);
        press(Qt::Key_F7);
        QCOMPARE(match().game, saved);
    }

    void replayIsScrubbedSavedAndTakenOver() {
        playSteps(6);
        const Canvas atSix = phone().frame();
        press(Qt::Key_Up);
        for (int step = 0; step < 6; ++step)
            press(Qt::Key_Period);
        press(Qt::Key_F8);
        auto* slider = window_->findChild<app::ReplayBar*>()->findChild<QSlider*>();
        QCOMPARE(slider->maximum(), 12);
        slider->setValue(5);
        press(Qt::Key_Right);
        QCOMPARE(slider->value(), 6);
        QVERIFY(phone().frame() == atSix);

        answerFileDialog(home_->filePath("mi partida"));
        QTest::mouseClick(barButton("Save…"), Qt::LeftButton);
        QCOMPARE(replay::readReplayFile(home_->filePath("mi partida.brickplay"))->steps, 12);
        const QList<QAction*> gif = barButton("G&IF")->menu()->actions();
        gif.first()->trigger();
        answerFileDialog(home_->filePath("clip"));
        gif.last()->trigger();
        QCOMPARE(QImageReader(home_->filePath("clip.gif")).imageCount(), 7);

        QTest::mouseClick(barButton("Take over"), Qt::LeftButton);
        QVERIFY(!slider->isVisible());
        QCOMPARE(phone().snake().page(), Page::Play);
        QCOMPARE(match().game.steps(), 6);
        QVERIFY(match().ranking != Ranking::Ranked);
    }

    void replayGivesWayToEscapeAndToTheGameMenu() {
        playSteps(3);
        press(Qt::Key_F8);
        press(Qt::Key_Escape);
        QTRY_COMPARE(phone().app(), &phone().shell());
        // As the delayed click of a shortcut would.
        barButton("Take over")->click();
        QCOMPARE(phone().snake().page(), Page::MainMenu);

        press(Qt::Key_F8);
        QVERIFY(phone().app() != &phone().shell());
        test::menuOf(*window_, u"Game").actions().first()->trigger();
        QCOMPARE(phone().app(), &phone().shell());
    }

    void strayKeyInTheMenuLeavesThePausedGameRanked() {
        press(Qt::Key_Return);
        press(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_L, Qt::Key_F6, Qt::Key_Return})
            press(key);
        QCOMPARE(phone().snake().page(), Page::Play);
        QCOMPARE(match().ranking, Ranking::Ranked);
    }

    void finishedGameIsWatchedFromTheList() {
        playSteps(0);
        for (; !match().game.isOver(); press(Qt::Key_Period))
            press(Qt::Key_NumberSign);
        press(Qt::Key_Return);
        press(Qt::Key_F9);
        auto* browser = window_->findChild<app::ReplayBrowser*>();
        browser->findChild<QTabWidget*>()->setCurrentIndex(1);
        QTest::keyClick(browser, Qt::Key_Return);
        QVERIFY(window_->findChild<app::ReplayBar*>());
        QCOMPARE(window_->findChild<app::ReplayBar*>()->findChild<QSlider*>()->maximum(),
                 match().game.steps());
    }
};

QTEST_MAIN(TimeControlsTest)
#include "time_controls_test.moc"
