// From a blank board to a game of one's own, by the window's buttons and its own simulator.

#include "app/window/handheld/handheld_panel.h"
#include "app/window/handheld/handheld_view.h"
#include "app/window/handheld/hardware_check.h"
#include "app/window/handheld/key_check_pad.h"
#include "app/window/handheld/wiring_form.h"
#include "app/window/main_window.h"
#include "device/usb_devices.h"
#include "editor/document/document.h"
#include "editor/workspace/live_phone.h"
#include "handheld/host/firmware_file.h"
#include "support/files.h"
#include "tests/devices/on_screen.h"
#include "tests/handheld/fake_usb.h"
#include "tests/handheld/simulated_board.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QScopeGuard>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>

using namespace brick;
using namespace brick::test;

#define PRESS(text) QVERIFY(press(*window_, text))
#define SEE(words) QVERIFY(comesToSay(*window_, words))

class GuidedBuildTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QDir(dataFolder()).removeRecursively();
        QVERIFY(isSandboxed());
        QDir(deviceRoot()).removeRecursively();
        QVERIFY(QDir().mkpath(inRoot(u"dev"_s)));
        services_.emplace(snake::Page::MainMenu);
        window_.emplace(*services_, app::Launch());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
        window_->pages().open(app::Pages::kDevices);
        window_->resize(1366, 730);
    }

    void cleanup() {
        window_.reset();
        services_.reset();
    }

    void aBlankBoardGetsAGameThoughTheCableIsPulledAtEachStep() {
        PRESS(u"Try without a board");
        SEE(u"A blank Pico");
        PRESS(u"Pull cable");
        SEE(u"The cable is out");
        PRESS(u"Plug in");
        PRESS(u"Set it up");
        QVERIFY(!buttonIn(*window_, u"Next")->isEnabled());
        PRESS(u"Nokia 5110 display");
        PRESS(u"Next");
        SEE(u"330 Ω");
        QVERIFY(replug());
        PRESS(u"Next");
        QVERIFY(namedIn<QWidget>(*window_, u"Wiring") != nullptr);
        PRESS(u"Next");

        SEE(u"shows its RPI-RP2 drive");
        PRESS(u"Pull cable");
        SEE(u"Waiting for the RPI-RP2 drive");
        QVERIFY(!buttonIn(*window_, u"Next")->isEnabled());
        PRESS(u"BOOTSEL");
        PRESS(u"Plug in");
        PRESS(u"Next");

        // The window has not heard of it yet when the button is pressed.
        simulator().send(u"unplug"_s);
        PRESS(u"Flash");
        SEE(u"Flashing failed");
        PRESS(u"Plug in");
        SEE(u"shows its RPI-RP2 drive");
        PRESS(u"Retry");

        SEE(u"arrow pointing up");
        QVERIFY(shows(app::checkPicture()));
        QVERIFY(replug());
        QVERIFY(shows(app::checkPicture()));
        PRESS(u"Yes");
        QVERIFY(replug());
        QVERIFY(eventually([&] { return namedIn<QSlider>(*window_, u"Contrast")->isEnabled(); }));
        QTest::keyClick(namedIn<QSlider>(*window_, u"Contrast"), Qt::Key_Right);
        QVERIFY(eventually([&] { return look(u"panelVoltage").toInt() == 66; }));
        PRESS(u"Looks good");
        QVERIFY(pressKeys(0, 5));
        QVERIFY(replug());
        QVERIFY(pressKeys(5, 16));
        SEE(u"three rising notes");
        QVERIFY(replug());
        QVERIFY(eventually([&] { return look(u"tone").toDouble() > 1000; }));
        PRESS(u"Yes");
        QVERIFY(replug());
        for (const bool isLit : {false, true})
            QVERIFY(eventually([&] { return (look(u"backlight")[0].toDouble() > 0.5) == isLit; }));
        PRESS(u"Yes");
        SEE(u"Everything works");
        PRESS(u"Finish");
        SEE(u"breadboard");

        QVERIFY(startGame());
        QVERIFY(setScript(u"function draw() screen.clear() screen.fill_rect(0, 0, 84, 9) end"_s));
        window_->pages().open(app::Pages::kDevices);
        SEE(u"Not the open pack");
        simulator().send(u"unplug 600"_s);
        PRESS(u"Send pack");
        SEE(u"Sending the pack failed");
        SEE(u"Nothing on the board was changed");
        PRESS(u"Plug in");
        SEE(u"Not the open pack");
        PRESS(u"Retry");
        SEE(u"just as it is here");

        // It is on the board itself: it is there after the power has been off.
        QVERIFY(replug());
        QVERIFY(eventually([&] {
            if (hasBar(9))
                return true;
            clickKey(Key::Navi);
            QTest::qWait(200);
            return false;
        }));

        QVERIFY(setScript(u"function draw() screen.clear() screen.fill_rect(0, 0, 84, 20) end"_s));
        SEE(u"Behind your edits");
        PRESS(u"Live design");
        window_->pages().open(app::Pages::kDesign);
        QVERIFY(eventually([&] { return hasBar(20); }));
        QVERIFY(setScript(u"function draw() screen.clear() screen.fill_rect(0, 0, 84, 30) end"_s));
        QVERIFY(eventually([&] { return hasBar(30); }));
    }

    void theCheckNamesTheWireAndTheWindowWritesOtherWiring() {
        PRESS(u"Try without a board");
        PRESS(u"Skip the set-up");
        SEE(u"It is ready");
        openTab(1);
        simulator().send(u"wire rotation=180,column1=4,column2=3"_s);
        PRESS(u"Check the hardware");
        PRESS(u"It is blank");
        SEE(u"Display data (DIN) on GP19 (pin 25)");
        QVERIFY(view().frame() != app::checkPicture());
        PRESS(u"It is upside down");
        QVERIFY(shows(app::checkPicture()));
        PRESS(u"Yes");
        PRESS(u"Skip");
        QVERIFY(pressKeys(0, 16));
        SEE(u"changed places: Key column 1 on GP3 (pin 5)");
        SEE(u"Key column 2 on GP4 (pin 6)");
        PRESS(u"Use them as they are");
        SEE(u"stored the wiring");
        QVERIFY(pressKeys(0, 16));
        SEE(u"three rising notes");
        PRESS(u"Close guide");

        simulator().send(u"wire buzzer=0"_s);
        PRESS(u"Change the wiring");
        auto* buzzer = namedIn<QComboBox>(*window_, u"Buzzer");
        QTest::keyClicks(buzzer, u"GP6"_s);
        SEE(u"GP6 is used twice");
        QVERIFY(!buttonIn(*window_, u"Write to the board")->isEnabled());
        QTest::keyClick(buzzer, Qt::Key_Home);
        QTest::keyClick(buzzer, Qt::Key_Down);
        PRESS(u"Write to the board");
        for (int check = 0; check < 3; ++check)
            PRESS(u"Skip");
        QVERIFY(eventually([&] { return look(u"tone").toDouble() > 1000; }));
    }

    void theSimulatorKeepsAwayFromOtherBoardsAndLeavesNothingBehind() {
        PRESS(u"Try without a board");
        PRESS(u"Skip the set-up");
        SEE(u"It is ready");
        const QString folder = QFileInfo(simulator().port()).path();
        QVERIFY(processesWith(folder) >= 2);

        // Another simulator stands for a real board, which would be opened as soon as it is seen.
        SimulatedBoard real;
        plugIn(u"1-1"_s, "000a", "Brickphone", "E660");
        const QString tty = folderOfSocket(u"1-1"_s) + u"/ttyACM0"_s;
        put(tty + u"/device"_s, {});
        linkTo(inRoot(tty), u"sys/class/tty/ttyACM0"_s);
        linkTo(real.port(), u"dev/ttyACM0"_s);
        PRESS(u"Pull cable");
        auto* ports = window_->findChild<app::PortBar*>()->findChild<QComboBox*>();
        QVERIFY(eventually([&] { return ports->count() == 1; }));
        SEE(u"The cable is out");
        handheld::Board other;
        QVERIFY(runToEnd(other.connectTo({real.port()})));
        other.link().close();

        PRESS(u"Stop");
        QVERIFY(eventually([&] { return processesWith(folder) == 0; }));
        QVERIFY(!QFileInfo::exists(folder));
        SEE(u"Your handheld");
    }

    void theGuideWritesOnlyToOnePicoOfTheRightKind() {
        const auto attach = [](const QString& socket, const QString& partition, const QByteArray& product) {
            addDrive(socket, partition, product);
            put(u"dev/"_s + partition, {});
        };
        const auto detach = [](const QString& socket, const QString& partition) {
            unplug(socket);
            QFile::remove(inRoot(u"dev/"_s + partition));
        };
        PRESS(u"Build a handheld");
        PRESS(u"OLED with 4 pins");
        for (int step = 0; step < 3; ++step)
            PRESS(u"Next");
        SEE(u"Waiting for the RPI-RP2 drive");

        attach(u"1-1"_s, u"sda1"_s, "000f");
        SEE(u"This is a Pico 2");
        QVERIFY(!buttonIn(*window_, u"Next")->isEnabled());
        attach(u"1-2"_s, u"sdb1"_s, "0003");
        attach(u"1-3"_s, u"sdc1"_s, "0003");
        SEE(u"Several Picos");
        QVERIFY(!buttonIn(*window_, u"Next")->isEnabled());

        put(u"proc/self/mounts"_s,
            u"%1 %2 vfat rw 0 0\n"_s
                .arg(inRoot(u"dev/sdc1"_s), mountPoint(u"sdc1"_s).replace(u' ', u"\\040"_s))
                .toUtf8());
        detach(u"1-2"_s, u"sdb1"_s);
        SEE(u"The Pico is ready");
        PRESS(u"Next");
        PRESS(u"Flash");
        const auto written = [] {
            return handheld::readFirmwareFile(mountPoint(u"sdc1"_s) + u"/brickphone.uf2"_s);
        };
        QVERIFY(eventually([&] { return bool(written()); }));
        QCOMPARE(written()->board, u"breadboard-oled");
        QVERIFY(!isWritten(u"sda1"_s) && !isWritten(u"sdb1"_s));
    }

    void theGuideFitsASmallScreen() {
        // 1366x768, scaled by 1.5.
        const QSize small(900, 476);
        window_->resize(small);
        PRESS(u"Try without a board");
        PRESS(u"Set it up");
        PRESS(u"Nokia 5110 display");
        for (int step = 0; step < 4; ++step) {
            const QWidget* next = buttonIn(*window_, u"Next");
            QTRY_COMPARE(next->visibleRegion().boundingRect(), next->rect());
            QCOMPARE(window_->size(), small);
            PRESS(u"Next");
        }
    }

    void theVerdictRepeatsTheAdviceForWhatWasSkipped() {
        PRESS(u"Try without a board");
        PRESS(u"Skip the set-up");
        SEE(u"It is ready");
        openTab(1);
        PRESS(u"Check the hardware");
        PRESS(u"It is blank");
        PRESS(u"Yes");
        PRESS(u"Looks good");
        PRESS(u"Skip");
        PRESS(u"It is silent");
        PRESS(u"Skip");
        PRESS(u"Yes");
        SEE(u"Still to mend: Keys");
        QVERIFY(visibleText(*window_).contains(u"its other leg"));
        QVERIFY(!visibleText(*window_).contains(u"Check VCC"));
    }

    void theSimulatorEndsWithTheWindow_data() {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("closed") << false;
        QTest::newRow("ended by a signal") << true;
    }
    void theSimulatorEndsWithTheWindow() {
        QFETCH(bool, isKilled);
        PRESS(u"Try without a board");
        SEE(u"A blank Pico");
        const QString folder = QFileInfo(simulator().port()).path();
        QVERIFY(processesWith(folder) > 0);
        if (isKilled)
            window_->saveBeforeDying();
        else
            window_.reset();
        QCOMPARE(processesWith(folder), 0);
        QVERIFY(!QFileInfo::exists(folder));
    }

    void withoutABoardOrNodeItSaysWhatCannotBeDone() {
        for (const QAction* action : menuOf(*window_, u"Handheld").actions())
            if (QStringList{u"&Send pack"_s, u"&Mirror"_s, u"&Back up…"_s}.contains(action->text()))
                QVERIFY(!action->isEnabled());
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(QDir::homePath()));
        PRESS(u"Try without a board");
        SEE(u"needs Node.js");
        QVERIFY(!simulator().isRunning());
    }

private:
    Simulator& simulator() { return window_->findChild<app::HandheldPanel*>()->simulator(); }
    QJsonValue look(QStringView what) { return simulator().state()[what]; }
    app::HandheldView& view() { return *window_->findChild<app::HandheldView*>(); }
    bool shows(const Canvas& frame) {
        return eventually([&] { return view().frame() == frame; });
    }
    /// Whether the glass has ink in that many rows from the top, and none below.
    bool hasBar(int rows) {
        const Canvas frame = view().frame();
        return frame.isInk({40, 0}) && frame.isInk({40, rows - 1}) && !frame.isInk({40, rows}) &&
               !frame.isInk({40, 47});
    }

    /// The cable stays out until the window has lost the board.
    bool replug() {
        const auto* disconnect = window_->findChild<app::PortBar*>();
        const auto isConnected = [&] {
            return std::ranges::any_of(disconnect->findChildren<QAbstractButton*>(),
                                       [](auto* button) { return button->text() == u"Disconnect"; });
        };
        const bool wasConnected = isConnected();
        return press(*window_, u"Pull cable") && eventually([&] { return !isConnected(); }) &&
               press(*window_, u"Plug in") &&
               eventually([&] { return simulator().isPlugged() && isConnected() == wasConnected; });
    }

    void clickKey(Key key) {
        for (int y = 0; y < view().height(); y += 9)
            for (int x = 0; x < view().width(); x += 9)
                if (view().keyAt(QPoint(x, y)) == key && view().keyAt(QPoint(x + 5, y + 5)) == key)
                    return QTest::mouseClick(&view(), Qt::LeftButton, {}, {x + 2, y + 2});
        QFAIL("A key is not in the picture");
    }

    /// In the order in which the check asks for them.
    bool pressKeys(int first, int end) {
        const auto* pad = window_->findChild<app::KeyCheckPad*>();
        if (!shows(app::checkPicture()))
            return false;
        for (int turn = first; turn < end; ++turn) {
            const Key key = handheld::kKeyLayout.at(turn / 4).at(turn % 4);
            if (pad->wanted() != key)
                return false;
            clickKey(key);
            if (!eventually([&] { return pad->wanted() != key; }))
                return false;
        }
        return true;
    }

    void openTab(int index) {
        auto* tabs = window_->findChild<app::HandheldPanel*>()->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    bool startGame() {
        QTimer accepting;
        connect(&accepting, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        accepting.start(20);
        return press(*window_, u"Make a game of your own") &&
               eventually([&] { return window_->pages().current() == app::Pages::kDesign; }) &&
               isGame(services_->document().pack());
    }

    bool setScript(const QString& text) {
        Pack pack = services_->document().pack();
        pack.scripts.first().content.source = text;
        return bool(services_->document().apply(pack, {}, services_->document().current()));
    }

    static int processesWith(const QString& argument) {
        int count = 0;
        for (const QString& process : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs))
            if (QFile line(u"/proc/%1/cmdline"_s.arg(process)); line.open(QIODevice::ReadOnly))
                count += int(line.readAll().contains(QFile::encodeName(argument)));
        return count;
    }

    std::optional<app::Services> services_;
    std::optional<app::MainWindow> window_;
};

QTEST_MAIN(GuidedBuildTest)
#include "guided_build_test.moc"
