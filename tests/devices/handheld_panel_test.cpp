// The Handheld menu and the Devices page, against the real firmware on a port that is typed.

#include "app/window/handheld/handheld_panel.h"
#include "app/window/handheld/handheld_view.h"
#include "app/window/main_window.h"
#include "editor/document/document.h"
#include "editor/document/game_templates.h"
#include "editor/workspace/live_phone.h"
#include "handheld/host/firmware_file.h"
#include "handheld/storage/stored_wiring.h"
#include "pack/pack_writer.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/devices/on_screen.h"
#include "tests/handheld/simulated_board.h"
#include "tests/support/window.h"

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
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

using namespace brick;
using namespace brick::test;

class HandheldPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        // Unsaved work that a test has left would be offered for recovery.
        QDir(dataFolder()).removeRecursively();
        simulator_.emplace();
        services_.emplace(snake::Page::MainMenu);
        window_.emplace(*services_, app::Launch());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
        QVERIFY(panel() == nullptr);
        QTest::keyClick(&*window_, Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(panel() != nullptr);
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
        QVERIFY(!action(u"Send pack"_s).isEnabled());
        QVERIFY(says(u"is on the board"_s));
        QVERIFY(factSays(u"Pack", u"<b>Mine\nUp to date"));
        QVERIFY(factSays(u"Battery", u"3.90 V"));
        QVERIFY(factSays(u"Free space", u" KB"));
        QVERIFY(!panel()->findChild<QPlainTextEdit*>()->isVisible());
        QVERIFY(panel()->findChild<QPlainTextEdit*>()->toPlainText().contains(u"Board: Stored a pack"));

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
        QVERIFY(comesToSay(*window_, u"Replaces the board's pack, scores and settings"));
        QVERIFY(factSays(u"Pack", u"Unsaved"));
        QVERIFY(press(*window_, u"Restore this"));
        QVERIFY(says(u"were restored"_s));
        QVERIFY(factSays(u"Pack", u"Not the open pack"));
    }

    void showsTheBoardsScreenScoresAndSettingsAndBacksThemUp() {
        QVERIFY(press(*window_, u"Connect"));
        QVERIFY(comesToSay(*window_, u"It is ready"));
        const auto* view = panel()->findChild<app::HandheldView*>();
        simulator_->tap(Key::Down);
        QVERIFY(eventually([&] { return view->frame() == simulator_->panel(); }));

        Pack game = editor::newGame(u"blank"_s);
        game.scripts.first().content.source = u"function update() game.over(4321) end"_s;
        openPack(writePack(game));
        QVERIFY(press(*window_, u"Send pack"));
        QVERIFY(says(u"is on the board"_s));
        const auto* scores = namedIn<QTreeWidget>(*window_, u"Scores");
        QVERIFY(eventually([&] {
            simulator_->tap(Key::Navi);
            return scores->topLevelItemCount() == 1;
        }));
        QCOMPARE(scores->topLevelItem(0)->text(1).trimmed(), QLocale().toString(4321));

        auto* tabs = panel()->findChild<QTabBar*>();
        QTest::keyClick(tabs, Qt::Key_Right);
        QTest::keyClick(namedIn<QSlider>(*window_, u"Contrast"), Qt::Key_End);
        QVERIFY(eventually([&] { return simulator_->look(u"panelVoltage"_s).toInt() == 84; }));
        QTest::keyClick(tabs, Qt::Key_Right);
        QVERIFY(comesToSay(*window_, u"No backups yet"));
        QVERIFY(!buttonIn(*window_, u"Restore this")->isEnabled());
        QVERIFY(press(*window_, u"Back up now"));
        QVERIFY(comesToSay(*window_, u"Contrast 15"));
        QCOMPARE(namedIn<QTreeWidget>(*window_, u"The backup's scores")->topLevelItemCount(), 1);
    }

    void cancelsWithoutHarm() {
        openPack(packNamed(u"Never"_s));
        connect(
            panel()->findChild<QProgressBar*>(), &QProgressBar::valueChanged, panel(),
            [this](int value) {
                if (value == 8192)
                    click(u"Cancel"_s);
            },
            Qt::QueuedConnection);
        click(u"Send pack"_s);
        QVERIFY(says(u"Cancelled"_s));
        QVERIFY(factSays(u"Pack", u"Not the open pack"));
        QVERIFY(action(u"Send pack"_s).isEnabled());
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
        click(u"Show log"_s);
        auto* log = panel()->findChild<QPlainTextEdit*>();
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
        QVERIFY(eventually([&] { return phone.source() == &services_->emulator(); }));
        simulator_->tap(Key::Down);
        simulator_->command(u"plug"_s);
        QVERIFY(eventually(isMirrored));

        click(u"Mirror"_s);
        QCOMPARE(phone.source(), &services_->emulator());
    }

    void mirrorIsMarkedOnBothPhonesInTheBoardsColours() {
        constexpr Colour kPink{255, 120, 200};
        Pack pack = services_->document().pack();
        for (auto& palette : pack.palettes)
            palette.content.paper = kPink;
        openPack(writePack(pack));
        click(u"Send pack"_s);
        QVERIFY(says(u"is on the board"_s));
        services_->document().openBuiltin();

        // The glass is shaded, so only the mark has that very colour in long runs.
        const auto isMarked = [&](emulator::PhoneWidget& phone) {
            const QImage image = phone.grab().toImage();
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0, run = 0; x < image.width(); ++x) {
                    const bool isPink = image.pixel(x, y) == qRgb(kPink.red, kPink.green, kPink.blue);
                    run = isPink && !phone.dots().contains(x, y) ? run + 1 : 0;
                    if (run > 100)
                        return true;
                }
            return false;
        };
        click(u"Mirror"_s);
        QVERIFY(eventually([&] { return window_->phone().source()->palette().paper == kPink; }));
        QVERIFY(isMarked(window_->phone()));
        window_->pages().open(app::Pages::kDesign);
        auto* designPhone = window_->findChild<editor::LivePhone*>();
        QVERIFY(isMarked(*designPhone));
        click(u"Mirror"_s);
        QVERIFY(!isMarked(*designPhone));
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

        window_->pages().open(app::Pages::kDevices);
        click(u"Disconnect"_s);
        QVERIFY(eventually([&] { return simulator_->panel() != designed->frame(); }));
        QVERIFY(!action(u"Live design"_s).isChecked());
    }

    void flashesOverSerial() {
        QDialog* dialog = openFlashDialog();
        QVERIFY(dialogSays(*dialog, u"Pack and scores stay"_s));
        dialog->findChild<QComboBox*>()->setCurrentIndex(1);
        click(u"Flash"_s, dialog);
        QVERIFY(says(u"The board runs"_s));
        QVERIFY(factSays(u"Firmware", u"v0"));
    }

    void updatesOlderFirmwareAndKeepsThePack() {
        // Programs are told apart by this checksum. Giving it a wiring seals the file again.
        handheld::Firmware older = *handheld::bundledFirmware(u"v0"_s);
        storage::Trailer trailer = *storage::Trailer::of(asSpan(older.application));
        ++trailer.programChecksum;
        older.application = older.application.chopped(storage::Trailer::kSize) + toByteArray(trailer.bytes());
        const QString file = QDir::home().filePath(u"older.uf2"_s);
        QVERIFY(writeFile(file, handheld::withWiring(older, *handheld::presetNamed(u"breadboard"_s))->uf2));
        simulator_.emplace(QStringList{u"--board"_s, u"breadboard"_s, u"--firmware"_s, file});
        typePort();
        openPack(packNamed(u"Kept"_s));
        click(u"Send pack"_s);
        QVERIFY(says(u"is on the board"_s));

        QVERIFY(factSays(u"Firmware", u"An update is ready"));
        QVERIFY(press(*window_, u"Update firmware"));
        QVERIFY(says(u"The board runs"_s));
        QVERIFY(factSays(u"Firmware", u"breadboard\nUp to date"));
        QVERIFY(factSays(u"Pack", u"Kept\nUp to date"));
        QVERIFY(buttonIn(*window_, u"Update firmware") == nullptr);
    }

    void whatTheBoardSendsStaysPlainText() {
        openPack(packNamed(u"<h1>%1 &amp;"_s));
        click(u"Send pack"_s);
        QVERIFY(says(u"“<h1>%1 &amp;” is on the board"_s));
        panel()->findChild<QTabBar*>()->setCurrentIndex(2);
        QVERIFY(press(*window_, u"Back up now"));
        QVERIFY(eventually([&] { return label("backupName")->text() == u"<h1>%1 &amp;"; }));
        QVERIFY(factSays(u"Pack", u"<h1>%1 &amp;"));
        QVERIFY(panel()->findChild<QPlainTextEdit*>()->toPlainText().contains(u"<h1>%1 &amp;"));
        for (const auto* each : window_->findChildren<QLabel*>())
            if (each->text().contains(u"<h1>"))
                QCOMPARE(each->textFormat(), Qt::PlainText);
    }

    void flashesABlankBoardAndRefusesABadFile() {
        simulator_.emplace(QStringList{u"--blank"_s});
        typePort();
        QDialog* dialog = openFlashDialog();
        QCOMPARE(dialog->findChild<QComboBox*>()->currentIndex(), -1);
        QVERIFY(!button(u"Flash"_s, dialog)->isEnabled());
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
    app::HandheldPanel* panel() { return window_->findChild<app::HandheldPanel*>(); }
    QLabel* label(const char* name) { return panel()->findChild<QLabel*>(name); }
    void typePort() { panel()->portBar().findChild<QComboBox*>()->setEditText(simulator_->port()); }

    QAbstractButton* button(const QString& text, const QWidget* within = nullptr) {
        for (auto* candidate : (within != nullptr ? within : panel())->findChildren<QAbstractButton*>())
            if (candidate->text().remove(u'&') == text)
                return candidate;
        qFatal("There is no button called %s", qUtf8Printable(text));
    }

    QAction& action(const QString& text) { return *findAction(text); }
    QAction* findAction(const QString& text) {
        for (QAction* candidate : menuOf(*window_, u"Handheld").actions())
            if (candidate->text().remove(u'&') == text)
                return candidate;
        return nullptr;
    }

    /// An item of the menu, or else a button.
    void click(const QString& text, const QWidget* within = nullptr) {
        if (findAction(text) != nullptr)
            action(text).trigger();
        else
            QTest::mouseClick(button(text, within), Qt::LeftButton);
    }

    bool factSays(QStringView fact, QStringView words) {
        const auto* card = namedIn<app::FactCard>(*window_, fact);
        return card != nullptr && comesToSay(*card, words);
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

QTEST_MAIN(HandheldPanelTest)
#include "handheld_panel_test.moc"
