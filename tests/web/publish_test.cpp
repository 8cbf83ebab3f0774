// What a pack says of itself, the publish command and its dialog. page_test.js tests the page.

#include "app/window/publish/publish_dialog.h"
#include "editor/document/document.h"
#include "editor/forms/pack_editor.h"
#include "editor/workspace/asset_commands.h"
#include "pack/compile_pack.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"
#include "tests/support/wine.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;

class PublishTest : public QObject {
    Q_OBJECT

    static Pack builtin() { return decompile(openBuiltinPack()); }
    static Pack withBlockedStart() {
        Pack pack = builtin();
        Maze& maze = pack.mazes[1].content;
        maze.walls.insert(*neighbour(maze.start, maze.heading));
        return pack;
    }
    static QByteArray bytesOf(const QString& path) { return readFile(path, 1 << 20).valueOr({}); }
    QString save(const QString& name, const Pack& pack) {
        orFail(writeFile(folder_.filePath(name), writePack(pack)));
        return folder_.filePath(name);
    }

    static QPushButton* buttonIn(const QWidget& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove(u'&').startsWith(text))
                return button;
        return nullptr;
    }
    static void saveThrough(QWidget& dialog, const QString& button, const QString& path) {
        QTimer::singleShot(0, &dialog, [&] {
            auto* name = dialog.findChild<QFileDialog*>()->findChild<QLineEdit*>();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        buttonIn(dialog, button)->click();
    }

    QTemporaryDir folder_;
    QUrl browsed_;

public slots:
    void browse(const QUrl& url) { browsed_ = url; }

private slots:
    void theAuthorsStartComesBetweenThePlayersChoices() {
        Pack pack = builtin();
        pack.name = "Plums";
        pack.text(PackText::StartMaze) = pack.mazes[3].name;
        const CompiledPack plums = *compilePack(pack);
        test::TestPhone device;
        Phone& phone = device.shell.phone();
        phone.choose(AssetKind::Maze, 1);
        phone.choose(AssetKind::Mode, 1);

        device.shell.setPack(plums.view());
        QCOMPARE(phone.chosen(AssetKind::Maze), 3);
        QCOMPARE(phone.chosen(AssetKind::Mode), 1);
        phone.choose(AssetKind::Maze, 4);
        device.shell.setPack(openBuiltinPack());
        QCOMPARE(phone.chosen(AssetKind::Maze), 1);
        device.shell.setPack(plums.view());
        QCOMPARE(phone.chosen(AssetKind::Maze), 4);
    }

    void theMenuShowsAPacksOwnInstructionsAndCredits() {
        Pack pack = builtin();
        pack.text(PackText::Instructions) = "Mind the plums.";
        pack.text(PackText::Credits) = "Plums by Ann.";
        const CompiledPack plums = *compilePack(pack);
        for (const auto page : {snake::Page::Instructions, snake::Page::Credits})
            QVERIFY(test::TestPhone(page, {}, plums.view()).frame() != test::TestPhone(page).frame());
    }

    void thePacksFormEditsItsTextsAndItsStart() {
        editor::Document document;
        document.setCurrent({});
        editor::PackEditor form(document);
        form.show();
        QTest::keyClicks(form.findChild<QPlainTextEdit*>(), "Plums");
        QTest::keyClick(form.findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(document.pack().text(PackText::Description), "Plums");
        QCOMPARE(document.pack().text(PackText::StartMode), document.pack().modes.last().name);
        document.history().setIndex(0);
        QCOMPARE(form.findChild<QPlainTextEdit*>()->toPlainText(), "");
        QVERIFY(document.pack() == builtin());
    }

    void theStartFollowsARenamedOrDeletedAsset() {
        Pack pack = builtin();
        pack.text(PackText::StartMaze) = pack.mazes[2].name;
        editor::Document document;
        QVERIFY(document.open(save("start.brick", pack)));
        editor::renameAsset(document, {AssetKind::Maze, 2}, "Orchard");
        QCOMPARE(document.compiled().view().start(AssetKind::Maze), 2);
        editor::removeAssets(document, {{AssetKind::Maze, 2}});
        QCOMPARE(document.pack().text(PackText::StartMaze), QString());
    }

    void aPackWithErrorsIsRefusedWithTheList() {
        const QString path = save("blocked.brick", withBlockedStart());
        const QString error = web::errorsIn(withBlockedStart()).value(0);
        QVERIFY(error.contains("Maze 1"));
        const test::Outcome outcome = test::runProgram({"publish", path, folder_.filePath("blocked.html")});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains(error));
        QVERIFY(!QFile::exists(folder_.filePath("blocked.html")));

        editor::Document document;
        emulator::Preferences preferences;
        QVERIFY(document.open(path));
        const app::PublishDialog dialog(document, preferences, nullptr);
        QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains(error));
        QVERIFY(!buttonIn(dialog, "Save the page")->isEnabled());
    }

    void theCommandWritesASmallPageAndReplacesOnlyItsOwn() {
        if (!web::bundledPlayer())
            QSKIP("This build has no web player.");
        const QString pack = save("copy.brick", builtin());
        const QString page = folder_.filePath("page.html");
        const QString zip = folder_.filePath("page.ZIP");
        for (const QString& path : {page, zip, page, zip})
            QCOMPARE(test::runProgram({"publish", pack, path}).status, 0);
        QVERIFY2(bytesOf(page).size() <= 200'000, QByteArray::number(bytesOf(page).size()));

        SKIP_UNDER_WINE("CMake, to unpack the archive");
        QProcess unzip;
        unzip.setWorkingDirectory(folder_.path());
        unzip.start("cmake", {"-E", "tar", "xf", zip});
        QVERIFY(unzip.waitForFinished() && unzip.exitCode() == 0);
        QCOMPARE(bytesOf(folder_.filePath("index.html")), bytesOf(page));

        QVERIFY(writeFile(page, "<!doctype html>Mine"));
        QCOMPARE(test::runProgram({"publish", pack, page}).status, 1);
        QCOMPARE(test::runProgram({"publish", pack, pack, "--force"}).status, 1);
        QCOMPARE(bytesOf(page), "<!doctype html>Mine");
        QCOMPARE(bytesOf(pack), writePack(builtin()));
    }

    void theDialogSavesThePageAndACoverPicture() {
        if (!web::bundledPlayer())
            QSKIP("This build has no web player.");
        const editor::Document document;
        emulator::Preferences preferences;
        app::PublishDialog dialog(document, preferences, nullptr);
        dialog.show();
        dialog.findChild<QComboBox*>()->setCurrentText("Screen only");
        const QString page = folder_.filePath("dialog.html");
        saveThrough(dialog, "Save the page", page);
        QVERIFY(bytesOf(page).contains(R"(<html lang="en" data-view="screen">)"));

        QDesktopServices::setUrlHandler("file", this, "browse");
        buttonIn(dialog, "Open in the browser")->click();
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(browsed_, QUrl::fromLocalFile(page));

        saveThrough(dialog, "Save a cover picture", folder_.filePath("cover.png"));
        QCOMPARE(QImage(folder_.filePath("cover.png")).size(), QSize(630, 500));
    }
};

QTEST_MAIN(PublishTest)
#include "publish_test.moc"
