#include "app/window/notice_bar.h"
#include "app/window/shelf/new_pack_dialog.h"
#include "app/window/shelf/pack_card.h"
#include "app/window/shelf/shelf_page.h"
#include "editor/workspace/asset_commands.h"
#include "pack/checks/pack_checks.h"
#include "pack/compile_pack.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"
#include "tests/support/paths.h"
#include "tests/window/launched.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::app;
using brick::test::Launched;

class ShelfTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString writeNamed(const QString& name) const {
        QString path = folder_.filePath(name + u".brick"_s);
        orFail(writeFile(path, writePack(editor::newPack(u"snake"_s, name))));
        return path;
    }

    static Launch launchWith(const QString& path) { return {.path = path, .pack = *readPackFile(path)}; }

    /// Null until the card has been given that name.
    static PackCard* card(const Launched& program, const QString& name) {
        for (PackCard* each : program.window.findChildren<PackCard*>())
            if (each->isVisible() && each->preview().name == name)
                return each;
        return nullptr;
    }

    static PackCard& readCard(const Launched& program, const QString& name) {
        if (!QTest::qWaitFor(
                [&] {
                    return card(program, name) &&
                           card(program, name)->preview().state != PackPreview::State::Loading;
                },
                30'000))
            qFatal("There is no card for %s", qPrintable(name));
        return *card(program, name);
    }

    static QString offeredBySave(Launched& program) {
        QString offered;
        program.withDialog<QFileDialog>(
            [&] { program.press(Qt::CTRL | Qt::Key_S); },
            [&](QFileDialog& dialog) { offered = dialog.selectedFiles().value(0); });
        return offered;
    }

private slots:
    void init() { QFile::remove(emulator::Preferences::usualPath()); }

    void holdsEveryExampleInItsOwnColours() {
        Launched program;
        QVERIFY(program.window.findChild<ShelfPage*>() == nullptr);
        program.press(Qt::CTRL | Qt::Key_0);
        int count = 0;
        for (const QString& folder : {u"examples/packs"_s, u"examples/games"_s}) {
            for (const QFileInfo& file : QDir(test::sourcePath(folder)).entryInfoList({u"*.brick"_s})) {
                if (file.baseName() == u"blank")
                    continue;
                const Pack pack = readPackFile(file.filePath())->pack;
                const QImage picture = readCard(program, pack.name).preview().picture;
                int darkest = 255;
                for (int y = 0; y < picture.height(); ++y)
                    for (int x = 0; x < picture.width(); ++x)
                        darkest = std::min(darkest, qGray(picture.pixel(x, y)));
                QVERIFY2(qGray(picture.pixel(0, 0)) - darkest > 40 || qGray(picture.pixel(0, 0)) < 80,
                         qPrintable(pack.name));
                ++count;
            }
        }
        QVERIFY(count >= 4);
        const QColor green = readCard(program, u"Brickphone"_s).preview().picture.pixelColor(0, 0);
        const QColor ticket = readCard(program, u"Night Train"_s).preview().picture.pixelColor(0, 0);
        QVERIFY(green.green() > green.red());
        QVERIFY(ticket.green() < ticket.red());
    }

    void asksForRoomForTheExamplesInOneRow() {
        Launched program;
        program.press(Qt::CTRL | Qt::Key_0);
        const int width = program.window.findChild<ShelfPage*>()->sizeHint().width();
        program.window.resize(width, program.window.height());
        const PackCard* first = &readCard(program, u"Brickphone"_s);
        const PackCard* last = &readCard(program, u"Moth"_s);
        QTRY_COMPARE(last->y(), first->y());
    }

    void aNewViewHasRoomForTheMenusAndTabs() {
        Launched program;
        QMenuBar& menus = *program.window.menuBar();
        while (menus.sizeHint().width() <= program.window.width())
            menus.addMenu(u"Más"_s);
        for (int view = 0; view < 3; ++view) {
            program.press(Qt::Key_F2);
            QCOMPARE_GE(program.window.width(), menus.sizeHint().width());
        }
    }

    void anExampleOpensAsACopyAndReopens() {
        {
            Launched program;
            program.press(Qt::CTRL | Qt::Key_0);
            QTest::mouseClick(&readCard(program, u"Night Train"_s), Qt::LeftButton);
            QCOMPARE(program.window.pages().current(), Pages::kPlay);
            QCOMPARE(program.services.emulator().pack().view().name(), "Night Train");
            QVERIFY(!program.document.isModified());
            QCOMPARE(offeredBySave(program), QDir(userFolder()).filePath(u"Night Train.brick"_s));
        }
        const Launched next;
        QCOMPARE(next.document.pack().name, u"Night Train"_s);
        QCOMPARE(next.document.path(), QString());
    }

    void worksByKeyboard() {
        Launched program(launchWith(writeNamed(u"Caves"_s)));
        editor::addAsset(program.document, AssetKind::Maze);
        program.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(readCard(program, u"Caves"_s).hasFocus());
        // The open pack keeps its edits, unasked.
        program.press(Qt::Key_E);
        QCOMPARE(program.window.pages().current(), Pages::kDesign);
        QVERIFY(program.document.hasEdits());

        program.press(Qt::CTRL | Qt::Key_0);
        program.press(Qt::Key_Down);
        QVERIFY(readCard(program, u"Brickphone"_s).hasFocus());
        program.press(Qt::Key_Right);
        program.withDialog<QMessageBox>([&] { program.press(Qt::Key_Return); },
                                        [](QMessageBox& /*cancelled*/) {});
        QVERIFY(program.document.hasEdits());
        QCOMPARE(program.window.pages().current(), Pages::kPacks);
        program.document.history().undo();
        program.press(Qt::Key_Return);
        QCOMPARE(program.document.pack().name, readPackFile(editor::examples().first())->pack.name);
    }

    void faultyRecentPacksSaySoAndCanBeRemoved() {
        Launched program;
        RecentPacks recent(program.services.preferences());
        const QString junk = folder_.filePath(u"junk.brick"_s);
        QVERIFY(writeFile(junk, "<b>no pack"));
        recent.use(junk);
        recent.use(folder_.filePath(u"gone.brick"_s));
        program.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(readCard(program, u"gone"_s).preview().state, PackPreview::State::Missing);
        QCOMPARE(readCard(program, u"junk"_s).preview().state, PackPreview::State::Damaged);
        card(program, u"gone"_s)->setFocus();
        program.press(Qt::Key_Delete);
        QCOMPARE(recent.files(), QStringList{junk});
        program.press(Qt::Key_Delete);
        QCOMPARE(recent.files(), QStringList());
        QVERIFY(QFile::exists(junk));
    }

    void newAsksForANameAndSaveOffersIt() {
        QVERIFY(QDir::home().mkpath(u"Documents"_s));
        const auto tidy = qScopeGuard([] { QDir::home().rmdir(u"Documents"_s); });
        Launched program;
        program.withDialog<NewPackDialog>([&] { program.press(Qt::CTRL | Qt::Key_N); },
                                          [](NewPackDialog& dialog) {
                                              auto* name = dialog.findChild<QLineEdit*>();
                                              QTest::keyClicks(name, u"../Up: down?"_s);
                                              QTest::keyClick(name, Qt::Key_Down);
                                              QTest::keyClick(name, Qt::Key_Return);
                                          });
        QCOMPARE(program.window.pages().current(), Pages::kDesign);
        QCOMPARE(program.document.pack().name, u"../Up: down?"_s);
        QCOMPARE(program.document.pack().campaigns.size(), 1);
        QVERIFY(program.window.windowTitle().startsWith(u"../Up: down?"));
        QCOMPARE(offeredBySave(program), QDir::home().filePath(u"Documents/Up down.brick"_s));
    }

    void fileNamesSuitEverySystem() {
        const auto fileName = [](const QString& name) {
            return QFileInfo(suggestedPath(name, u"brick"_s)).fileName();
        };
        QCOMPARE(fileName(u"Año 2.0"_s), u"Año 2.0.brick"_s);
        QCOMPARE(fileName(u"a\\b\t|c. "_s), u"a b c.brick"_s);
        QCOMPARE(fileName(u"Con"_s), u"Con_.brick"_s);
        QCOMPARE(fileName(u"../.."_s), u"Untitled.brick"_s);
    }

    void templatesHaveNoErrorsAndIdsOfTheirOwn() {
        for (const editor::PackTemplate& each : editor::packTemplates(u"moth"_s)) {
            const Pack pack = editor::newPack(each.key, u"Mine"_s);
            const auto compiled = compilePack(pack);
            QVERIFY(compiled);
            for (const Finding& finding : checkPack(pack, compiled->view(), compiled->view().mode(0)))
                QVERIFY2(finding.severity != Severity::Error, qPrintable(finding.text));
            QVERIFY(pack.text(PackText::Id) != editor::newPack(each.key, u"Mine"_s).text(PackText::Id));
            QCOMPARE(pack.stages.size(), each.key == u"campaign" ? 3 : 0);
        }
    }

    void theLastPackReopensUnlessAnotherIsNamed() {
        const QString first = writeNamed(u"First"_s);
        const QString second = writeNamed(u"Second"_s);
        QCOMPARE(Launched(launchWith(first)).document.path(), first);
        QCOMPARE(Launched().document.path(), first);
        QCOMPARE(Launched(launchWith(second)).document.path(), second);
        Launched().choose(u"File", u"Close pack");
        QVERIFY(Launched().document.isBuiltin());
    }

    void aNoticeMovesNothingOnThePage() {
        Launched program({.page = Pages::kDesign});
        Pages& pages = program.window.pages();
        const auto place = [&pages] {
            QCoreApplication::processEvents();
            return QRect(pages.currentWidget()->mapTo(&pages, QPoint()), pages.currentWidget()->size());
        };
        const QRect before = place();
        pages.tell(u"Reloaded. "_s.repeated(40));
        QCOMPARE(place(), before);
        const auto* notice = pages.findChild<NoticeBar*>();
        QVERIFY(notice->isVisible() && pages.rect().contains(notice->geometry()));
        program.window.resize(program.window.size() + QSize(30, 30));
        QTRY_COMPARE(notice->geometry().bottomRight(), pages.rect().bottomRight());
    }

    void aLostLastPackIsToldOnce() {
        for (const double shareLeft : {-1.0, 0.0, 0.7}) {
            const QString path = writeNamed(u"Lost"_s);
            QCOMPARE(Launched(launchWith(path)).document.path(), path);
            QVERIFY(shareLeft < 0 ? QFile::remove(path)
                                  : QFile::resize(path, qint64(shareLeft * double(QFile(path).size()))));
            {
                const Launched next;
                QVERIFY(next.document.isBuiltin());
                QVERIFY(next.trouble.contains(u"Lost.brick"));
            }
            QCOMPARE(Launched().trouble, QString());
        }
    }
};

QTEST_MAIN(ShelfTest)
#include "shelf_test.moc"
