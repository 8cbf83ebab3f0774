#include "app/window/main_window.h"
#include "app/window/play/controls_dialog.h"
#include "app/window/play/hint_panel.h"
#include "app/window/play/lcd_settings.h"
#include "app/window/play/phone_notices.h"
#include "emulator/overlays/meters.h"
#include "support/canvas_image.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/emulator/samples.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/window.h"
#include "tests/support/wine.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace brick;
using namespace brick::app;
using namespace brick::emulator;

namespace {

struct OpenWindow {
    explicit OpenWindow(const Launch& launch = {.start = snake::Page::MainMenu})
        : services(launch.start), window(services, launch) {
        window.phone().setSilent(true);
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not open");
    }

    void type(Qt::Key key) { QTest::keyClick(&window.phone(), key); }
    snake::Page page() { return services.emulator().snake().page(); }

    QString hints() { return window.findChild<HintPanel*>()->accessibleDescription(); }

    Services services;
    MainWindow window;
};

/// Follows `titles` down from `menu`, opening each as a user would.
void choose(QMenu& menu, QStringList titles) {
    emit menu.aboutToShow();
    const QString title = titles.takeFirst();
    for (QAction* action : menu.actions())
        if (action->text().remove(u'&').startsWith(title))
            return titles.isEmpty() ? action->trigger() : choose(*action->menu(), titles);
    qFatal("No menu entry is called %s", qPrintable(title));
}

bool showsText(const QWidget& window, const QString& text) {
    return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

class PlayWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    static void writeSettings(const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(Preferences::usualPath()).path());
        QVERIFY(writeFile(Preferences::usualPath(), bytes));
    }

private slots:
    void init() {
        home_.emplace();
        qputenv("XDG_CONFIG_HOME", home_->filePath(u"réglages à moi"_s).toUtf8());
        qputenv("XDG_DATA_HOME", home_->filePath(u"data"_s).toUtf8());
    }

    void commandLineIsCheckedWithNoDisplay() {
        qputenv("QT_QPA_PLATFORM", "no-such-display");
        const auto restore = qScopeGuard([] { qputenv("QT_QPA_PLATFORM", "offscreen"); });
        for (const char* wrong : {"--view=side", "--lcd=crt", "--start=end", "--colour", "plya"}) {
            const test::Outcome outcome = test::runProgram({QLatin1String(wrong)});
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.errors.contains(QString::fromLatin1(wrong).section(u'=', -1).remove(u'-')));
        }
        const test::Outcome help = test::runProgram({u"--help"_s});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("--view") && help.output.contains("autoplay"));
        QCOMPARE(test::runProgram({u"missing.brick"_s}).status, 1);
        SKIP_UNDER_WINE("a system that can lack a display");
        const test::Outcome blind = test::runProgram({});
        QCOMPARE(blind.status, 1);
        QVERIFY(blind.errors.contains(u"No display"));
    }

    void choicesAndAPausedGameSurviveARestart() {
        {
            OpenWindow open;
            QCOMPARE(open.window.phone().presentation().view, View::Phone);
            open.type(Qt::Key_F2);
            choose(test::menuOf(open.window, u"View"), {u"Cover"_s, u"Red"_s});
            choose(test::menuOf(open.window, u"View"), {u"Screen colours"_s, u"Amber"_s});
            choose(test::menuOf(open.window, u"Game"), {u"Volume"_s, u"2"_s});
            open.type(Qt::Key_Return);
            QCOMPARE(open.page(), snake::Page::Play);
            open.window.close();
        }
        OpenWindow open;
        QCOMPARE(open.window.phone().presentation().view, View::Closeup);
        QCOMPARE(open.services.preferences().options().cover, Cover::Red);
        QCOMPARE(open.services.emulator().palette(), test::paletteNamed("Amber"));
        QCOMPARE(open.services.emulator().volume(), 2);
        open.type(Qt::Key_Space);
        QCOMPARE(open.page(), snake::Page::Play);
    }

    void viewOnTheCommandLineIsLargeAndNotRemembered() {
        for (const View view : {View::Closeup, View::Screen}) {
            OpenWindow open({.view = view, .start = snake::Page::MainMenu});
            QCOMPARE_GE(open.window.phone().dots().width(), 672);
            QVERIFY(open.window.phone().hasFocus());
            QCOMPARE(open.services.preferences().options().view, View::Phone);
        }
    }

    void readsTheFirstSettingsFormat() {
        QByteArray text = *readFile(test::sourcePath(u"tests/fixtures/window-1.json"_s), 10'000);
        writeSettings("\xef\xbb\xbf" + text.replace("\n", "\r\n"));
        Preferences preferences;
        preferences.load(Preferences::usualPath());
        const Options& options = preferences.options();
        QCOMPARE(options.cover, Cover::Red);
        QCOMPARE(options.lcd, (LcdOptions{.ghosting = 50, .gaps = 150, .shadow = 0, .isFluid = true}));
        QCOMPARE(options.keyboard[u"I"_s], controlOf(Key::Two));
    }

    void damagedSettingsAreKeptAside() {
        for (const char* damage : {"{\"version\": 1, \"vie", R"({"version": 1, "gaps": -4})",
                                   R"({"version": 1, "keyboard": {"W": "jump"}})"}) {
            init();
            writeSettings(damage);
            OpenWindow open;
            QCOMPARE(open.services.preferences().options(), Options());
            QTRY_VERIFY(showsText(open.window, u"window.json"_s));
            QCOMPARE(*readFile(Preferences::usualPath() + u".damaged"_s, 1000), damage);
        }
    }

    void oneWrongSettingCostsNoOther() {
        writeSettings(R"({"version": 1, "gaps": 250, "cover": "red"})");
        for (int start = 0; start < 2; ++start)
            QCOMPARE(OpenWindow().services.preferences().options().cover, Cover::Red);
    }

    void saysWhenSettingsCannotBeSaved() {
        QVERIFY(writeFile(qEnvironmentVariable("XDG_CONFIG_HOME"), "a file, not a folder"));
        OpenWindow open;
        open.type(Qt::Key_F2);
        QTRY_VERIFY(showsText(open.window, u"cannot be saved"_s));
        QCOMPARE(open.window.phone().presentation().view, View::Closeup);
    }

    void automaticColoursFollowTheDesktop() {
        OpenWindow open;
        choose(test::menuOf(open.window, u"View"), {u"Screen colours"_s, u"Automatic"_s});
        for (const bool isDark : {true, false}) {
            QApplication::setPalette(QPalette(isDark ? QColor(40, 40, 40) : QColor(239, 239, 239)));
            QTRY_COMPARE(open.services.emulator().palette(), test::paletteNamed(isDark ? "Dark" : "Light"));
        }
    }

    void keysAreRemapped() {
        OpenWindow open;
        ControlsDialog dialog(open.services.preferences(), open.services.gamepads(), {}, &open.window);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto buttons = dialog.findChildren<QPushButton*>();
        QPushButton* add = *std::ranges::find(buttons, u"&Add a key or button"_s, &QPushButton::text);
        add->click();
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        QVERIFY(dialog.isVisible());
        QVERIFY(!add->isChecked());
        add->click();
        emit open.services.gamepads().buttonChanged(u"x"_s, true);
        QCOMPARE(open.services.preferences().options().keyboard, defaultKeyboardBindings());
        dialog.accept();
        QCOMPARE(open.services.preferences().options().gamepad[u"x"_s], controlOf(Key::Two));
        QTest::keyPress(&open.window.phone(), Qt::Key_Escape);
        QVERIFY(open.services.emulator().keysDown().contains(Key::Two));
    }

    void controlsWorkByKeyboard() {
        OpenWindow open;
        ControlsDialog dialog(open.services.preferences(), open.services.gamepads(), {}, &open.window);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        auto* list = dialog.findChild<QTreeWidget*>();
        QCOMPARE(list->currentItem()->text(1), u"Up, W, 2, Num 8");
        QTest::keyClick(list, Qt::Key_Return);
        QTest::keyClick(list, Qt::Key_I);
        QVERIFY(dialog.isVisible());
        QCOMPARE(list->currentItem()->text(1), u"I");
        QTest::keyClick(list, Qt::Key_Delete);
        QCOMPARE(list->currentItem()->text(1), u"");
    }

    void hotKeysAreRemappedAndClashesShown() {
        OpenWindow open;
        Preferences& preferences = open.services.preferences();
        ControlsDialog dialog(preferences, open.services.gamepads(), fixedShortcutsIn(*open.window.menuBar()),
                              &open.window);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QVERIFY(!showsText(dialog, u"does not work"_s));
        auto* list = dialog.findChild<QTreeWidget*>();
        list->setCurrentItem(list->findItems(u"Slow motion"_s, Qt::MatchRecursive).first(), 1);
        const auto buttons = dialog.findChildren<QPushButton*>();
        QPushButton* change = *std::ranges::find(buttons, u"C&hange"_s, &QPushButton::text);
        const auto bindShows = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& text) {
            change->click();
            QTest::keyClick(list, key, modifiers);
            return showsText(dialog, text);
        };
        QVERIFY(bindShows(Qt::Key_W, {}, u"“Phone key 2 (up)” has it"_s));
        QVERIFY(bindShows(Qt::Key_S, Qt::ControlModifier, u"“File > Save” has it"_s));
        QVERIFY(bindShows(Qt::Key_J, {}, u"“Rewind (hold)” has it"_s));
        QVERIFY(!bindShows(Qt::Key_G, Qt::ControlModifier, u"does not work"_s));
        change->click();
        emit open.services.gamepads().buttonChanged(u"y"_s, true);
        dialog.accept();
        open.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&open.window));

        const Emulator& emulator = open.services.emulator();
        open.type(Qt::Key_K);
        QCOMPARE(emulator.speed(), 1);
        QTest::keyClick(&open.window.phone(), Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(emulator.speed(), 0.25);
        QVERIFY(open.hints().contains(u"Ctrl+G: Normal speed"));
        emit open.services.gamepads().buttonChanged(u"y"_s, true);
        QCOMPARE(emulator.speed(), 1);

        preferences.change([](Options& options) { options.hotButtons[int(HotKey::FastForward)] += u"x"_s; });
        for (const bool isDown : {true, false}) {
            emit open.services.gamepads().buttonChanged(u"x"_s, isDown);
            QCOMPARE(emulator.speed(), isDown ? 4 : 1);
        }
    }

    void hintsFollowThePhoneAndTheBindings() {
        OpenWindow open;
        QVERIFY(open.hints().contains(u"Enter: Select") && !open.hints().contains(u"Back"));
        open.type(Qt::Key_Return);
        QVERIFY(open.hints().contains(u"Space: Pause"));
        open.services.preferences().change(
            [](Options& options) { options.keyboard[u"P"_s] = options.keyboard.take(u"Space"_s); });
        open.type(Qt::Key_Up);
        open.type(Qt::Key_P);
        QVERIFY(open.hints().contains(u"P: Continue"));
        emit open.services.gamepads().buttonChanged(u"dpdown"_s, true);
        QVERIFY(open.hints().contains(u"Start: Continue"));
    }

    void noticesNeitherMoveNorCoverTheDots() {
        for (const View view : {View::Phone, View::Closeup, View::Screen}) {
            OpenWindow open({.view = view, .start = snake::Page::MainMenu});
            for (const bool showsHints : {false, true}) {
                open.services.preferences().change(
                    [=](Options& options) { options.showsHints = showsHints; });
                const QRect dots = open.window.phone().dots();
                open.window.pages().tell(u"<b>Long</b> words. "_s.repeated(60));
                QCoreApplication::processEvents();
                const auto* notices = open.window.findChild<PhoneNotices*>();
                QVERIFY(notices->isVisible() && open.window.phone().rect().contains(notices->geometry()));
                QCOMPARE(notices->findChild<QLabel*>()->textFormat(), Qt::PlainText);
                QVERIFY(!notices->geometry().intersects(dots));
                QCOMPARE(open.window.phone().dots(), dots);
            }
        }
    }

    void doubleClickEntersFullScreenAndEscapeGoesBackFirst() {
        OpenWindow open;
        PhoneWidget& phone = open.window.phone();
        const auto doubleClick = [&](QPoint at) {
            QTest::mouseDClick(open.window.windowHandle(), Qt::LeftButton, {}, phone.mapTo(&open.window, at));
            QCoreApplication::processEvents();
        };
        doubleClick(phone.parts().toPixels.map(QPoint(-12, 66)));
        QVERIFY(!open.window.isFullScreen());
        doubleClick(phone.dots().center());
        QVERIFY(open.window.isFullScreen());
        QCOMPARE_LT(phone.grab().toImage().pixelColor(5, 200).lightness(), 30);

        open.type(Qt::Key_Return);
        open.type(Qt::Key_Up);
        open.type(Qt::Key_Escape);
        QCOMPARE(open.page(), snake::Page::MainMenu);
        QVERIFY(open.window.isFullScreen() && open.hints().contains(u"Esc: Leave full screen"));
        open.type(Qt::Key_Escape);
        QVERIFY(!open.window.isFullScreen());
    }

    void playAndDesignKeepTheirSizes() {
        const QSize play(520, 600);
        QSize design;
        {
            OpenWindow open;
            open.window.resize(play);
            open.window.pages().open(Pages::kDesign);
            QCoreApplication::processEvents();
            design = QSize(790, 700).expandedTo(open.window.minimumSize());
            open.window.resize(design);
            open.window.pages().open(Pages::kPlay);
            QCoreApplication::processEvents();
            QCOMPARE(open.window.size(), play);
            open.window.pages().open(Pages::kDesign);
            open.window.close();
        }
        OpenWindow open;
        QCOMPARE(open.window.size(), play);
        open.window.pages().open(Pages::kDesign);
        QTRY_COMPARE(open.window.size(), design);
    }

    void lcdIsAdjustedBesideThePhone() {
        OpenWindow open({.view = View::Screen, .start = snake::Page::MainMenu});
        const QSize size = open.window.size();
        choose(test::menuOf(open.window, u"View"), {u"Adjust the LCD"_s});
        auto* panel = open.window.findChild<LcdSettings*>();
        QTRY_VERIFY(!panel->geometry().intersects(open.window.phone().geometry()));
        // The first is ghosting, which a still picture does not show.
        for (QSlider* slider : panel->findChildren<QSlider*>().mid(1)) {
            const QImage before = open.window.phone().grab().toImage();
            slider->setValue(0);
            QVERIFY2(open.window.phone().grab().toImage() != before, qPrintable(slider->accessibleName()));
        }
        const auto buttons = panel->findChildren<QToolButton*>();
        (*std::ranges::find(buttons, u"True panel"_s, &QToolButton::text))->click();
        QCOMPARE(open.services.preferences().options().lcd, LcdOptions{.ghosting = 100});
        (*std::ranges::find(buttons, u"Done"_s, &QToolButton::text))->click();
        QTRY_COMPARE(open.window.size(), size);
    }

    void screenshotKeySavesAtOnceAndSaysWhere() {
        SKIP_UNDER_WINE("a folder of pictures of its own");
        OpenWindow open;
        open.type(Qt::Key_F12);
        QTRY_VERIFY(showsText(open.window, u"Saved as ~/Brickphone/"_s));
        const QFileInfoList files = QDir(QDir::homePath() + u"/Brickphone"_s).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QVERIFY(showsText(open.window, files.first().fileName()));
        QCOMPARE(QImage(files.first().filePath()).width(), 860);
    }

    void screenshotIsOfTheGameThatAMenuPaused() {
        OpenWindow open;
        open.type(Qt::Key_Return);
        const Canvas game = open.services.emulator().frame();
        test::menuOf(open.window, u"Game").popup({});
        QCOMPARE(open.page(), snake::Page::MainMenu);
        test::menuOf(open.window, u"Game").hide();
        choose(test::menuOf(open.window, u"Game"), {u"Copy screenshot"_s, u"Bare"_s});
        QCOMPARE(QApplication::clipboard()->image(), toImage(game));

        QTest::qWait(10);
        choose(test::menuOf(open.window, u"Game"), {u"Copy screenshot"_s, u"Bare"_s});
        QCOMPARE(QApplication::clipboard()->image(), toImage(open.services.emulator().frame()));

        // The focus may go to a field, and the phone run on.
        auto* field = new QLineEdit(&open.window);
        field->show();
        field->setFocus();
        open.services.emulator().open(snake::Page::Credits);
        choose(test::menuOf(open.window, u"Game"), {u"Copy screenshot"_s, u"Bare"_s});
        QCOMPARE(QApplication::clipboard()->image(), toImage(open.services.emulator().frame()));
    }

    void wholePhoneIsSavedOnATransparentGround() {
        OpenWindow open;
        QTimer::singleShot(0, this, [this] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QApplication::focusWidget()->clearFocus();
            dialog->selectFile(home_->filePath(u"my phone"_s));
            static_cast<QDialog*>(dialog)->accept();
        });
        choose(test::menuOf(open.window, u"Game"), {u"Save screenshot"_s, u"Whole phone"_s});
        QTRY_VERIFY(showsText(open.window, u"Saved as"_s));
        const QImage saved(home_->filePath(u"my phone.png"_s));
        QCOMPARE(qAlpha(saved.pixel(0, 0)), 0);
        const QColor glass = saved.pixelColor(saved.width() / 2, saved.height() * 37 / 100);
        QVERIFY(glass.alpha() == 255 && glass.green() > glass.blue());
    }

    void overlaysComeAndGo() {
        OpenWindow open;
        const auto picture = [&] { return open.window.phone().grab().toImage(); };
        const QImage plain = picture();
        for (const char* name : {"Frame rate", "Step timing", "CPU", "Sound dropouts", "Raw frame", "Grid"}) {
            choose(test::menuOf(open.window, u"View"), {u"Overlays"_s, QLatin1String(name)});
            QVERIFY2(picture() != plain, name);
            choose(test::menuOf(open.window, u"View"), {u"Overlays"_s, QLatin1String(name)});
            QTRY_COMPARE(picture(), plain);
        }
        const TimingMeter timing(open.services.emulator());
        emit open.services.emulator().woke(std::chrono::microseconds(-1500));
        QTRY_COMPARE(timing.text(), u"Step timing: within 1.5 ms");
    }
};

QTEST_MAIN(PlayWindowTest)
#include "play_window_test.moc"
