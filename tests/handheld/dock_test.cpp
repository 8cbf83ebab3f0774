// The window's own buttons, against the real firmware.

#include "app/window/handheld/handheld_dock.h"
#include "app/window/main_window.h"
#include "editor/document/document.h"
#include "editor/workspace/live_phone.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/handheld/simulated_board.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace brick;
using namespace brick::test;

class DockTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        // Unsaved work that a test has left would be offered for recovery.
        QDir(dataFolder() + u"/recovery"_s).removeRecursively();
        simulator_.emplace();
        services_.emplace(snake::Page::MainMenu);
        window_.emplace(*services_, app::Launch());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
        QVERIFY(dock() == nullptr);
        QTest::keyClick(&*window_, Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(dock() != nullptr);
        typePort();
    }

    void cleanup() {
        window_.reset();
        services_.reset();
    }

    void sendsTheOpenPackAndFetchesItBack() {
        const QByteArray text = packNamed(u"<b>Mine"_s).replace('\n', "\r\n");
        openPack(text);
        click(u"Send pack"_s);
        QVERIFY(!button(u"Send pack"_s)->isEnabled());
        QVERIFY(says(u"is on the board"_s));
        QCOMPARE(label("details")->text(), u"Pack: <b>Mine");
        QVERIFY(eventually([&] { return label("status")->text().contains(u"battery 3.90 V"); }));
        QVERIFY(dock()->findChild<QPlainTextEdit*>()->toPlainText().contains(u"Board: Stored a pack"));

        const QString fetched = simulator_->pathOf(u"fetched.brick"_s);
        clickAndChoose(u"Fetch pack…"_s, fetched);
        QVERIFY(eventually([&] { return services_->document().path() == fetched; }));
        QCOMPARE(*readFile(fetched, 1 << 20), text);
    }

    void sendsUnsavedWorkAndRestoresWhatWasBefore() {
        const QString backup = simulator_->pathOf(u"before.brickbackup"_s);
        clickAndChoose(u"Back up…"_s, backup);
        QVERIFY(says(u"are backed up"_s));

        openPack(packNamed(u"Saved"_s));
        Pack pack = services_->document().pack();
        pack.name = u"Unsaved"_s;
        QVERIFY(services_->document().apply(pack, {}, services_->document().current()));
        click(u"Send pack"_s);
        QVERIFY(says(u"“Unsaved” is on the board"_s));

        clickAndChoose(u"Restore…"_s, backup);
        QVERIFY(says(u"were restored"_s));
        QCOMPARE(label("details")->text(), u"Pack: the built-in one");
    }

    void cancelsWithoutHarm() {
        openPack(packNamed(u"Never"_s));
        connect(
            dock()->findChild<QProgressBar*>(), &QProgressBar::valueChanged, dock(),
            [this](int value) {
                if (value == 8192)
                    click(u"Cancel"_s);
            },
            Qt::QueuedConnection);
        click(u"Send pack"_s);
        QVERIFY(says(u"Cancelled"_s));
        QCOMPARE(label("details")->text(), u"Pack: the built-in one");
        QVERIFY(button(u"Send pack"_s)->isEnabled());
    }

    void aFailedJobStaysOnScreenUntilItIsRetried() {
        openPack(packNamed(u"Retried"_s));
        simulator_->command(u"unplug 9000"_s);
        click(u"Send pack"_s);
        QVERIFY(eventually([&] { return label("failure")->isVisible(); }));
        simulator_->command(u"plug"_s);
        QVERIFY(says(u"Connected"_s));
        QVERIFY(label("failure")->isVisible());
        QCOMPARE(label("failureTitle")->text(), u"Sending the pack failed");
        QVERIFY(label("failure")->text().contains(u"unplugged"));
        QVERIFY(label("failure")->text().contains(u"Nothing on the board was changed"));

        click(u"Retry"_s);
        QVERIFY(says(u"“Retried” is on the board"_s));
        QVERIFY(!label("failure")->isVisible());
    }

    void theLogFollowsNewLinesWhenItShrinks() {
        auto* log = dock()->findChild<QPlainTextEdit*>();
        const QScrollBar* bar = log->verticalScrollBar();
        log->appendPlainText(u"line\n"_s.repeated(100));
        QTRY_VERIFY(bar->maximum() > 0 && bar->value() == bar->maximum());
        const int before = bar->maximum();
        log->setFixedHeight(log->height() / 2);
        QTRY_VERIFY(bar->maximum() > before && bar->value() == bar->maximum());
    }

    void mirrorsScreenSoundAndKeysThroughAReplug() {
        simulator_->tap(Key::C);
        simulator_->tap(Key::Up);
        click(u"Mirror"_s);
        emulator::PhoneWidget& phone = window_->phone();
        const auto isMirrored = [&] {
            return phone.source() != &services_->emulator() && phone.source()->frame() == simulator_->panel();
        };
        QVERIFY(eventually(isMirrored));

        const QSignalSpy tones(phone.source(), &emulator::PhoneSource::tonePlayed);
        const Canvas before = simulator_->panel();
        const Canvas desktop = services_->emulator().frame();
        QTest::keyClick(&phone, Qt::Key_Down);
        QVERIFY(
            eventually([&] { return simulator_->panel() != before && isMirrored() && !tones.isEmpty(); }));
        QCOMPARE(services_->emulator().frame(), desktop);

        simulator_->command(u"unplug"_s);
        QVERIFY(says(u"unplugged"_s));
        QCOMPARE(phone.source(), &services_->emulator());
        simulator_->tap(Key::Down);
        simulator_->command(u"plug"_s);
        QVERIFY(eventually(isMirrored));

        click(u"Mirror"_s);
        QCOMPARE(phone.source(), &services_->emulator());
    }

    void showsEachEditOnThePanelAndTakesTheBoardsKeys() {
        click(u"Live design"_s);
        const Canvas menu = services_->emulator().frame();
        QVERIFY(eventually([&] { return simulator_->panel() == menu; }));
        simulator_->tap(Key::Down);
        QVERIFY(eventually([&] {
            return simulator_->panel() != menu && simulator_->panel() == services_->emulator().frame();
        }));

        window_->pages().open(app::Pages::kDesign);
        auto* designed = static_cast<emulator::Runner*>(window_->findChild<editor::LivePhone*>()->source());
        designed->setSpeed(0);
        const Canvas before = designed->frame();
        Maze maze = services_->document().chosenMaze();
        maze.walls.insert(Cell::at(0, 0));
        QVERIFY(services_->document().edit(maze, {}));
        QVERIFY(designed->frame() != before);
        QVERIFY(eventually([&] { return simulator_->panel() == designed->frame(); }));
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), 0);

        click(u"Disconnect"_s);
        QVERIFY(eventually([&] { return simulator_->panel() != designed->frame(); }));
        QVERIFY(!button(u"Live design"_s)->isChecked());
    }

    void flashesOverSerial() {
        QDialog* dialog = openFlashDialog();
        QVERIFY(dialogSays(*dialog, u"Pack and scores stay"_s));
        dialog->findChild<QComboBox*>()->setCurrentIndex(1);
        click(u"Flash"_s, dialog);
        QVERIFY(says(u"The board runs"_s));
        QVERIFY(label("title")->text().endsWith(u"board v0"));
    }

    void flashesABlankBoardAndRefusesABadFile() {
        simulator_.emplace(QStringList{u"--blank"_s});
        typePort();
        QDialog* dialog = openFlashDialog();
        const QString bad = simulator_->pathOf(u"bad.uf2"_s);
        QVERIFY(writeFile(bad, "UF2\n"));
        clickAndChoose(u"UF2 file…"_s, bad, dialog);
        QVERIFY(dialogSays(*dialog, u"damaged"_s));
        QVERIFY(!button(u"Flash"_s, dialog)->isEnabled());

        dialog->findChild<QComboBox*>()->setCurrentIndex(0);
        QVERIFY(dialogSays(*dialog, u"Whatever firmware"_s));
        dialog->findChild<QLineEdit*>()->setText(simulator_->drive());
        click(u"Flash"_s, dialog);
        QVERIFY(says(u"The board runs"_s));
    }

private:
    app::HandheldDock* dock() { return window_->findChild<app::HandheldDock*>(); }
    QLabel* label(const char* name) { return dock()->findChild<QLabel*>(name); }
    void typePort() { dock()->findChild<QComboBox*>()->setEditText(simulator_->port()); }

    QAbstractButton* button(const QString& text, const QWidget* within = nullptr) {
        for (auto* candidate : (within != nullptr ? within : dock())->findChildren<QAbstractButton*>())
            if (candidate->text().remove(u'&') == text)
                return candidate;
        qFatal("There is no button called %s", qUtf8Printable(text));
    }

    void click(const QString& text, const QWidget* within = nullptr) {
        QTest::mouseClick(button(text, within), Qt::LeftButton);
    }

    /// Answers the file dialog that follows.
    void clickAndChoose(const QString& text, const QString& path, const QWidget* within = nullptr) {
        QTimer answering;
        connect(&answering, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                answering.stop();
                dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answering.start(10);
        click(text, within);
        QVERIFY(eventually([&] { return !answering.isActive(); }));
    }

    bool says(const QString& words) {
        const QLabel* message = label("message");
        return eventually([&] { return message->isVisible() && message->text().contains(words); });
    }

    static bool dialogSays(const QDialog& dialog, const QString& words) {
        return std::ranges::any_of(dialog.findChildren<QLabel*>(),
                                   [&](QLabel* text) { return text->text().contains(words); });
    }

    QDialog* openFlashDialog() {
        click(u"Flash firmware…"_s);
        if (!eventually([] { return QApplication::activeModalWidget() != nullptr; }))
            qFatal("No dialog opened");
        return qobject_cast<QDialog*>(QApplication::activeModalWidget());
    }

    void openPack(const QByteArray& text) {
        const QString path = simulator_->pathOf(u"open.brick"_s);
        QVERIFY(writeFile(path, text) && services_->document().open(path));
    }

    std::optional<SimulatedBoard> simulator_;
    std::optional<app::Services> services_;
    std::optional<app::MainWindow> window_;
};

QTEST_MAIN(DockTest)
#include "dock_test.moc"
