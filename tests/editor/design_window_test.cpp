#include "app/window/file_menu.h"
#include "app/window/main_window.h"
#include "editor/files/recovery_bar.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/live_phone.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/system.h"
#include "tests/editor/desk.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QSplitter>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::app;
using namespace brick::editor;
using namespace brick::test;

class DesignWindowTest : public QObject {
    Q_OBJECT

    struct Program {
        explicit Program(const QString& path)
            : window(services, {.path = path,
                                .pack = path.isEmpty() ? std::nullopt : std::optional(*readPackFile(path)),
                                .page = Pages::kDesign}) {
            window.show();
            std::ignore = QTest::qWaitForWindowActive(&window);
        }
        void press(QKeyCombination keys) {
            QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
        }

        Services services{snake::Page::MainMenu};
        MainWindow window;
        Document& document = services.document();
    };

    QTemporaryDir folder_;
    const QString path_ = folder_.filePath(kIsWindows ? u"mi &lt;año.brick"_s : u"mi <b>año.brick"_s);
    /// The buttons to press in the next message boxes, and what those boxes said.
    QStringList answers_;
    QString asked_;
    QTimer answerer_;

    Pack onDisk() const { return readPackFile(path_)->pack; }

    void answer() {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr)
            return;
        asked_ = box->text();
        const QString wanted = answers_.isEmpty() ? QString() : answers_.takeFirst();
        for (QAbstractButton* button : box->buttons())
            if (button->text().remove(u'&') == wanted)
                return button->click();
        qFatal("no answer for: %s", qPrintable(asked_));
    }

private slots:
    void initTestCase() {
        connect(&answerer_, &QTimer::timeout, this, &DesignWindowTest::answer);
        answerer_.start(10);
    }
    void init() {
        QDir(dataFolder()).removeRecursively();
        QVERIFY(Document().save(path_));
    }
    void cleanup() { QCOMPARE(std::exchange(answers_, {}), QStringList()); }

    void closingAsksAndPlayRunsTheEditedPack() {
        Program program(path_);
        program.press(Qt::Key_Return);
        QCOMPARE(program.services.emulator().pack().view().maze(0).walls.size(), 1);
        QVERIFY(program.window.isWindowModified());
        answers_ = {u"Cancel"_s, u"Save"_s};
        QVERIFY(!program.window.close());
        QVERIFY(program.window.close());
        QVERIFY(onDisk() == program.document.pack());
    }

    void playTakesUpWhatWasChosenInDesign() {
        Program program(path_);
        const emulator::Emulator& phone = program.services.emulator();
        program.document.choose({AssetKind::Maze, 3});
        // An import asks for the page that is already open.
        program.window.pages().open(Pages::kDesign);
        program.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(phone.phone().chosen(AssetKind::Maze), 3);
        QCOMPARE(phone.phone().chosen(AssetKind::Palette), 0);
    }

    void editIsKeptWhenTheProgramIsAboutToDie() {
        Program program(path_);
        program.press(Qt::Key_Return);
        program.window.saveBeforeDying();
        const QFileInfoList copies = QDir(dataFolder() + u"/recovery"_s).entryInfoList({u"*.brick"_s});
        QCOMPARE(copies.size(), 1);
        QVERIFY(readPackFile(copies.first().filePath())->pack == program.document.pack());
    }

    void quittingAsksWhileTheGameCannotBeSaved() {
        Program program(path_);
        const QString blocked = dataFolder() + u"/paused-game.json"_s;
        QVERIFY(QDir().mkpath(blocked));
        program.services.emulator().open(snake::Page::NewGame);
        answers_ = {u"Retry"_s, u"Cancel"_s};
        QVERIFY(!program.window.close());
        QVERIFY(QDir().rmdir(blocked));
        QVERIFY(program.window.close());
        QVERIFY(QFileInfo(blocked).isFile());
    }

    void largeFontIsPreviewedOnAPageThatUsesIt() {
        Program program(path_);
        program.document.setCurrent(spriteFor(SpriteRole::LargeFont));
        QCOMPARE(program.window.findChild<LivePhone*>()->emulator().snake().page(), snake::Page::GameOver);
    }

    void aCopyOfTheBuiltinPackIsNamedAfterItsFile() {
        Program program(path_);
        PackFiles& files = program.window.findChild<FileMenu*>()->files();
        QVERIFY(files.save());
        QCOMPARE(onDisk().name, u"Brickphone"_s);
        QTimer::singleShot(0, this, [this] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QListView*>(u"listView"_s)->clearSelection();
            dialog->findChild<QLineEdit*>()->setText(folder_.filePath(u"Caves.brick"_s));
            static_cast<QDialog*>(dialog)->accept();
        });
        QVERIFY(files.saveAs());
        QCOMPARE(readPackFile(program.document.path())->pack.name, u"Caves"_s);
    }

    void saveTakesWhatIsStillBeingTyped() {
        Program program(path_);
        auto& name = named<QLineEdit>(program.window, "Name");
        name.setFocus();
        QTest::keyClicks(&name, u"!"_s);
        program.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(onDisk().mazes.at(0).name, u"No maze!"_s);
    }

    void theDesignPagesKeysAreOffDuringPlay() {
        Program program(path_);
        program.press(Qt::Key_Return);
        program.press(Qt::CTRL | Qt::Key_1);
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_D, Qt::SHIFT | Qt::Key_I})
            program.press(keys);
        QCOMPARE(program.document.history().index(), 1);
    }

    void anOutsideChangeReloadsOrAsks() {
        Program program(path_);
        Pack outside = onDisk();
        outside.author = u"Another"_s;
        QVERIFY(writeFile(path_, writePack(outside)));
        QTRY_VERIFY(program.document.pack() == outside);

        addAsset(program.document, AssetKind::Maze);
        const Pack mine = program.document.pack();
        for (const QString& choice : {u"Keep mine"_s, u"Reload"_s}) {
            QVERIFY(program.document.pack() == mine);
            answers_ = {choice};
            outside.author = choice;
            QVERIFY(writeFile(path_, writePack(outside)));
            QTRY_VERIFY(answers_.isEmpty());
        }
        QVERIFY(program.document.pack() == outside);
        program.document.history().undo();
        QVERIFY(program.document.pack() == mine);
    }

    void damageIsNeverDroppedUnasked() {
        const QByteArray damaged = readFile(path_, kLargestPackFile)->replace("\"Amber\",", "\"Amber\"");
        QVERIFY(writeFile(path_, damaged));
        Program program(path_);
        answers_ = {u"Cancel"_s};
        program.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(asked_.contains(u"Amber"));
        QCOMPARE(*readFile(path_, kLargestPackFile), damaged);
    }

    void unsavedWorkIsOfferedAtTheNextStart() {
        Program(path_).press(Qt::Key_Return);
        for (const auto& [choice, walls] : {std::pair("later", 0), {"recover", 1}, {"discard", 0}}) {
            Program next({});
            QTRY_VERIFY(next.window.findChild<RecoveryBar*>() != nullptr &&
                        next.window.findChild<RecoveryBar*>()->isVisible());
            named<QAbstractButton>(next.window, choice).click();
            QCOMPARE(next.document.chosenMaze().walls.size(), walls);
            QCOMPARE(next.document.path(), walls == 0 ? QString() : path_);
        }
        QCOMPARE(QDir(dataFolder() + u"/recovery"_s).entryList(QDir::Files), QStringList());
    }

    void aDroppedPackOpensAndBecomesRecent() {
        Program program({});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path_)});
        QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(program.window.windowHandle(), &enter);
        QApplication::sendEvent(program.window.windowHandle(), &drop);
        QTRY_COMPARE(program.document.path(), path_);
        QCOMPARE(program.services.preferences().section(u"recent_packs"_s)[0].toString(), path_);
    }

    void theLayoutIsRemembered() {
        const auto listWidth = [](Program& program) {
            return named<QWidget>(program.window, "Assets").width();
        };
        int width = 0;
        {
            Program program({});
            program.window.resize(1800, 700);
            QApplication::processEvents();
            const int before = listWidth(program);
            QWidget* divider = program.window.findChild<Workspace*>()->findChild<QSplitter*>()->handle(1);
            const QPoint grip = divider->mapTo(&program.window, divider->rect().center());
            QTest::mousePress(program.window.windowHandle(), Qt::LeftButton, {}, grip);
            QTest::mouseMove(program.window.windowHandle(), grip + QPoint(60, 0));
            QTest::mouseRelease(program.window.windowHandle(), Qt::LeftButton, {}, grip + QPoint(60, 0));
            QTRY_VERIFY(program.services.preferences().section(u"design_layout"_s).isArray());
            width = listWidth(program);
            QVERIFY(width > before);
        }
        Program next({});
        next.window.resize(1800, 700);
        QTRY_COMPARE(listWidth(next), width);
    }

    void everyEditorFitsASmallScreenHasNamesAndKeysOfItsOwn() {
        Program program({});
        editor::addAsset(program.document, AssetKind::Cube);
        for (int kind = 0; kind < kAssetKindCount; ++kind) {
            program.document.setCurrent({AssetKind(kind), 0});
            QApplication::processEvents();
            const QSize least = program.window.minimumSizeHint();
            QVERIFY2(least.width() <= 1280 && least.height() <= 680,
                     qPrintable(u"kind %1: %2x%3"_s.arg(kind).arg(least.width()).arg(least.height())));

            QSet<QAction*> actions;
            for (QWidget* widget : program.window.findChildren<QWidget*>()) {
                const auto* menu = qobject_cast<QMenu*>(widget);
                if (widget->isVisible() || (menu != nullptr && widget->parentWidget()->isVisible() &&
                                            menu->menuAction()->isVisible()))
                    for (QAction* action : widget->actions())
                        actions += action;
                if (widget->isVisible() && widget->focusProxy() == nullptr &&
                    (widget->focusPolicy() & Qt::TabFocus) != 0)
                    QVERIFY2(
                        !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                        widget->metaObject()->className());
            }
            QSet<QKeySequence> taken;
            for (const QAction* action : std::as_const(actions)) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken += keys;
                }
            }
        }
    }
};

QTEST_MAIN(DesignWindowTest)
#include "design_window_test.moc"
