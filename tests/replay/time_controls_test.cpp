// Rewind, its kin and the replay bar, through the real window.

#include "app/window/main_window.h"
#include "app/window/play/hint_panel.h"
#include "app/window/replays/clip_dialog.h"
#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "app/window/replays/save_slot_dialog.h"
#include "emulator/phone/clip_painter.h"
#include "emulator/replay/gif_export.h"
#include "emulator/replay/replay_file.h"
#include "emulator/replay/save_slot.h"
#include "support/canvas_image.h"
#include "support/files.h"
#include "tests/support/paths.h"
#include "tests/support/window.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>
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

    static void click(const QWidget& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove(u'&').startsWith(text))
                return button->click();
        QFAIL("There is no such button");
    }

    void restart(const app::Launch& launch = {}) {
        cleanup();
        window_.emplace(services_.emplace(Page::MainMenu), launch);
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
    }

    void trigger(const QString& text) {
        for (QAction* action : window_->findChildren<QAction*>())
            if (action->text().remove(u'&').startsWith(text))
                return action->trigger();
        QFAIL("There is no such action");
    }

    std::optional<QTemporaryDir> home_;
    std::optional<app::Services> services_;
    std::optional<app::MainWindow> window_;

private slots:
    void init() {
        qputenv("XDG_DATA_HOME", home_.emplace().path().toUtf8());
        qputenv("XDG_CONFIG_HOME", home_->filePath("config").toUtf8());
        restart();
    }

    void cleanup() {
        window_.reset();
        services_.reset();
    }

    void frameStepTakesOneStepAndUnranksTheGame() {
        playSteps(3);
        QCOMPARE(match().game.steps(), 3);
        QCOMPARE(match().ranking, Ranking::Assisted);
        QCOMPARE(window_->findChild<app::HintPanel*>()->hints().heading, "Frozen");
    }

    void hintsCallNaviWhatTheLcdDoes() {
        const auto hintsOn = [this](Page page) {
            phone().open(page);
            return window_->findChild<app::HintPanel*>()->accessibleDescription();
        };
        QVERIFY(hintsOn(Page::TopScores).contains(u"Enter Esc: Back"));
        QVERIFY(hintsOn(Page::Instructions).contains(u"Enter: More"));
        QVERIFY(hintsOn(Page::MainMenu).contains(u"Enter: Select"));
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
        barButton("GIF…")->click();
        auto* clip = window_->findChild<app::ClipDialog*>();
        clip->findChildren<QSlider*>().first()->setValue(2);
        answerFileDialog(home_->filePath("clip"));
        click(*clip, "Save");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home_->filePath("clip.gif")), 30'000);
        QCOMPARE(QImageReader(home_->filePath("clip.gif")).imageCount(), 5);

        QTest::mouseClick(barButton("Take over"), Qt::LeftButton);
        QVERIFY(!slider->isVisible());
        QCOMPARE(phone().snake().page(), Page::Play);
        QCOMPARE(match().game.steps(), 6);
        QVERIFY(match().ranking != Ranking::Ranked);
    }

    void aNarrowReplayBarKeepsItsSlider() {
        playSteps(6);
        press(Qt::Key_F8);
        const auto* slider = window_->findChild<app::ReplayBar*>()->findChild<QSlider*>();
        window_->resize(1000, 700);
        QTRY_VERIFY(barButton("Take over")->isVisible());
        window_->resize(520, 700);
        QTRY_VERIFY(barButton("More")->isVisible());
        QTRY_VERIFY(slider->width() >= 200);
        QMenu* menu = barButton("More")->menu();
        emit menu->aboutToShow();
        menu->actions().last()->trigger();
        QVERIFY(window_->findChild<app::ClipDialog*>());
    }

    void clickOnTheBarSeeks() {
        playSteps(40);
        press(Qt::Key_F8);
        press(Qt::Key_Right);
        const auto* bar = window_->findChild<app::ReplayBar*>();
        auto* slider = bar->findChild<QSlider*>();
        QTRY_VERIFY(slider->width() > 200);
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() * 3 / 4, slider->height() / 2});
        QVERIFY(std::abs(bar->player()->position() - 30) <= 1);
        QVERIFY(!slider->isSliderDown() && !phone().isHeld());
    }

    void clipShowsWhatThePainterPainted() {
        const auto game = *replay::readReplayFile(test::sourcePath("tests/fixtures/replay-v2.brickplay"));
        using emulator::ClipPainter;
        for (const auto subject : {ClipPainter::Subject::Lcd, ClipPainter::Subject::Phone}) {
            ClipPainter painter(subject, {}, {}, true);
            QImage last;
            const auto paint = [&](auto... frame) { return last = painter.paint(frame...); };
            QByteArray gif = *replay::toGif(game, phone().pack().view(), {.last = 5, .paint = paint});
            QBuffer file(&gif);
            QImageReader reader(&file);
            QImage decoded;
            for (int frame = 0; frame <= 5; ++frame)
                QVERIFY(reader.read(&decoded));
            QCOMPARE(decoded.size(), last.size());
            int worst = 0;
            for (int y = 0; y < last.height(); y += 3)
                for (int x = 0; x < last.width(); ++x)
                    worst = std::max(worst, std::abs(qGreen(decoded.pixel(x, y)) - qGreen(last.pixel(x, y))));
            QCOMPARE_LE(worst, 16);
        }
    }

    void cancelledClipWritesNothing() {
        playSteps(20);
        trigger("Save a clip");
        auto* clip = window_->findChild<app::ClipDialog*>();
        answerFileDialog(home_->filePath("clip"));
        click(*clip, "Save");
        const auto* progress = clip->findChild<QProgressBar*>();
        QVERIFY(progress->isVisible());
        click(*clip, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isVisible(), 30'000);
        QVERIFY(clip->isVisible() && !QFile::exists(home_->filePath("clip.gif")));
    }

    void slotsHavePicturesAndOutliveTheProgram_data() {
        QTest::addColumn<QString>("pack");
        QTest::newRow("Snake") << QString();
        QTest::newRow("Lua") << test::sourcePath("examples/games/moth.brick");
    }

    void slotsHavePicturesAndOutliveTheProgram() {
        QFETCH(QString, pack);
        restart({.path = pack});
        playSteps(4);
        press(Qt::Key_F4);
        press(Qt::Key_F6);
        const Canvas saved = phone().frame();
        const QString path = replay::Archive().slotPath(2, phone().pack().view());
        const auto slot = replay::readSaveSlot(path, phone().pack().view());
        QVERIFY(slot && slot->picture == saved);

        restart({.path = pack});
        press(Qt::Key_F5);
        auto* dialog = window_->findChild<app::SaveSlotDialog*>();
        const auto* list = dialog->findChild<QListWidget*>();
        QVERIFY(list->item(0)->text().contains("Empty"));
        QVERIFY(list->currentItem()->text().startsWith("Slot 2:"));
        click(*dialog, "Load");
        QCOMPARE(phone().app()->activity(), Activity::Paused);
        // A paused game has a sign in its top corner.
        const QRect board(0, 12, Canvas::kWidth, 36);
        QCOMPARE(toImage(phone().frame()).copy(board), toImage(saved).copy(board));
    }

    void readsStoredSlots() {
        const PackView& pack = phone().pack().view();
        const auto slot =
            replay::readSaveSlot(test::sourcePath("tests/fixtures/save-slot-v2.brickplay"), pack);
        QVERIFY(slot);
        QCOMPARE(slot->time, QDateTime({2027, 1, 2}, {12, 30}, QTimeZone::utc()));
        QVERIFY(slot->picture.isInk({0, 0}) && !slot->picture.isInk({1, 0}));
        // The first quick save was a bare replay.
        const auto first = replay::readSaveSlot(test::sourcePath("tests/fixtures/replay-v1.brickplay"), pack);
        QVERIFY(first && first->time.isValid() && first->picture != Canvas());
        QVERIFY(replay::Archive().slotPath(1, pack).endsWith("/replays/quick-save.brickplay"));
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
