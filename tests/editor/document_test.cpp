#include "editor/files/file_watch.h"
#include "editor/files/recovery.h"
#include "editor/grid/drawing.h"
#include "editor/maze/maze_edits.h"
#include "editor/tune/roll.h"
#include "editor/workspace/asset_commands.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/editor/any_pack.h"
#include "tests/editor/largest_pack.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static constexpr const char* kVictimVariable = "BRICKPHONE_TEST_VICTIM";

    static Maze mazeWithWalls(int count) {
        Maze maze;
        for (int index = 0; index < count; ++index)
            maze.walls.insert(Cell::number(index));
        return maze;
    }

    static void makeAnyGesture(Document& document, Drawing& drawing) {
        const auto anyCell = [] {
            return Point{anyFrom(-2, kBoardWidth + 1), anyFrom(-2, kBoardHeight + 1)};
        };
        drawing.setPen({.tool = Tool(anyFrom(0, int(Tool::Start))), .mirrorsX = anyFrom(0, 1) == 1});
        drawing.press(anyCell(), Drawing::Button(anyFrom(0, 1)));
        for (int left = anyFrom(0, 4); left > 0; --left) {
            switch (anyFrom(0, 9)) {
            case 0:
                document.history().undo();
                break;
            case 1:
                drawing.transform({.quarterTurns = 1}, u"Rotate"_s);
                break;
            case 2:
                drawing.paste(drawing.copy(), anyCell());
                break;
            case 3:
                drawing.cancel();
                break;
            default:
                drawing.drag(anyCell());
            }
        }
        drawing.release();
    }

    static void makeAnyEdit(Document& document, Drawing& drawing) {
        const auto kind = AssetKind(anyFrom(1, kAssetKindCount - 1));
        const int last = countOf(document.pack(), kind) - 1;
        const AssetId asset{kind, anyFrom(0, std::max(last, 0))};
        switch (last < 0 ? 0 : anyFrom(0, 9)) {
        case 0:
            return addAsset(document, kind);
        case 1:
            return void(duplicateAssets(document, {asset}));
        case 2:
            return removeAssets(document, {asset});
        case 3:
            return void(moveAssets(document, {asset}, anyFrom(0, last + 1)));
        case 4:
            return renameAsset(document, asset, anyName());
        case 5:
        case 6:
            document.setCurrent(asset);
            return visitList(document.pack(), kind, [&]<class Content>(const Assets<Content>& /*assets*/) {
                RC_ASSERT(bool(document.edit(anyContent<Content>(), u"Edit"_s, Step(anyFrom(0, 1)))));
            });
        default:
            return makeAnyGesture(document, drawing);
        }
    }

    /// Draws without a pause until it is killed.
    static void beTheVictim(const QString& folder) {
        Document document;
        const Recovery recovery(document, folder);
        for (int walls = 1; walls < 90; ++walls) {
            std::ignore = document.edit(mazeWithWalls(walls), u"Draw"_s, Step::Gesture);
            QTest::qWait(400);
        }
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(kVictimVariable)) {
            beTheVictim(qEnvironmentVariable(kVictimVariable));
            std::_Exit(1);
        }
    }

    void anyEditsUndoAndRedoToTheSameBytes() {
        QVERIFY(holds([] {
            Document document;
            RC_ASSERT(bool(document.openUnsaved({anyPack()})));
            Drawing drawing(document, Drawing::Subject::Maze,
                            [&](const Sheet& sheet, const QString& text, Step step) {
                                return document.edit(mazeOf(sheet), text, step);
                            });
            const auto follow = [&] { drawing.setSheet(sheetOf(document.chosenMaze())); };
            connect(&document, &Document::changed, &drawing, follow);
            connect(&document, &Document::selectionChanged, &drawing, follow);
            follow();

            QUndoStack& history = document.history();
            const auto bytes = [&] { return writePack(document.pack()) + document.compiled().image(); };
            const QByteArray before = bytes();
            for (int left = anyFrom(1, 25); left > 0; --left)
                makeAnyEdit(document, drawing);
            const QByteArray after = bytes();
            const int steps = history.index();
            RC_ASSERT(bool(readPack(writePack(document.pack()))->pack == document.pack()));
            history.setIndex(0);
            RC_ASSERT(bool(bytes() == before));
            history.setIndex(steps);
            RC_ASSERT(bool(bytes() == after));
        }));
    }

    void aRollKeepsOneVoice() {
        QVERIFY(holds([] {
            Roll roll = Roll::of(anyContent<Melody>().notes);
            const PlacedNote bar{anyFrom(0, 400'000), anyFrom(1, Roll::kLongestNote), kHighestPitch};
            roll.place(bar);
            RC_ASSERT(std::ranges::count(roll.notes, bar) == 1 && Roll::of(roll.toNotes()) == roll);
        }));
    }

    void undoShowsTheAssetThatItChanges() {
        Document document;
        document.setCurrent({AssetKind::Maze, 3});
        QVERIFY(document.edit(mazeWithWalls(4), u"Draw"_s));
        removeAssets(document, {{AssetKind::Tune, 2}});
        document.setCurrent({AssetKind::Maze, 1});
        document.history().undo();
        QCOMPARE(document.current(), (AssetId{AssetKind::Tune, 2}));
        document.history().undo();
        QCOMPARE(document.current(), (AssetId{AssetKind::Maze, 3}));
        QVERIFY(document.isBuiltin());
    }

    void anEditPastALimitIsRefused() {
        Document document;
        QVERIFY(document.openUnsaved({largestPack()}));
        const QSignalSpy refusals(&document, &Document::notice);
        addAsset(document, AssetKind::Maze);
        duplicateAssets(document, {{AssetKind::Sprite, countOf(document.pack(), AssetKind::Sprite) - 1}});
        QCOMPARE(refusals.size(), 2);
        QVERIFY(document.pack() == largestPack() && document.history().count() == 0);
    }

    void aFirstAssetKeepsThoseThatThePackBorrowed() {
        Document document;
        Pack builtin = document.pack();
        // The campaign's mazes stay behind, and the tiles' sounds are still borrowed.
        forEachList(builtin, [](AssetKind /*kind*/, auto& assets) {
            assets.removeIf([](const auto& asset) { return needsVersion2(asset.content); });
        });
        QVERIFY(document.openUnsaved({}));
        for (const AssetKind kind : {AssetKind::Maze, AssetKind::Palette, AssetKind::Tune, AssetKind::Mode,
                                     AssetKind::Personality}) {
            addAsset(document, kind);
            QCOMPARE(document.compiled().view().count(kind), countOf(builtin, kind) + 1);
            QCOMPARE(document.current(), (AssetId{kind, countOf(builtin, kind)}));
        }
    }

    void aFullDiskKeepsTheOldFileAndTheWork() {
#ifndef Q_OS_UNIX
        QSKIP("This needs a limit on the size of files.");
#else
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"pack.brick"_s);
        Document document;
        QVERIFY(document.save(path));
        const QByteArray old = *readFile(path, kLargestPackFile);
        QVERIFY(document.edit(mazeWithWalls(9), u"Draw"_s));

        // Writes past this limit fail as they do on a full disk, at the start and in the last buffer.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        for (const qsizetype room : {qsizetype(0), old.size() / 2, old.size() - 1}) {
            const rlimit tight{rlim_t(room), usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const Result<> saved = document.save(path);
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(!saved && document.isModified());
            QCOMPARE(*readFile(path, kLargestPackFile), old);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
        QVERIFY(document.save(path) && !document.isModified());
#endif
    }

    void workSurvivesAKill() {
        const QTemporaryDir folder;
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QLatin1String(kVictimVariable), folder.path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {});
        const auto copies = [&] { return QDir(folder.path()).entryList({u"*.brick"_s}).size(); };
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 30'000);

        Document document;
        Recovery recovery(document, folder.path());
        QVERIFY2(recovery.orphans().isEmpty(), "the work of a living program is not on offer");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        const auto orphans = recovery.orphans();
        QCOMPARE(orphans.size(), 1);
        QVERIFY(recovery.recover(orphans.first()));
        const int walls = document.chosenMaze().walls.size();
        QVERIFY(walls > 0 && document.chosenMaze() == mazeWithWalls(walls) && document.isModified());

        QCOMPARE(copies(), 1);
        QVERIFY(document.save(folder.filePath(u"saved.json"_s)));
        QTRY_COMPARE(copies(), 0);
    }

    void onlyOtherProgramsChangesAreNoticed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"pack.brick"_s);
        Document document;
        const FileWatch watch(document);
        const QSignalSpy changes(&watch, &FileWatch::changedOutside);
        QVERIFY(document.save(path) && document.edit(mazeWithWalls(1), u"Draw"_s) && document.save(path));
        QTest::qWait(400);
        QCOMPARE(changes.size(), 0);

        Pack outside = document.pack();
        for (int round = 1; round <= 2; ++round) {
            outside.name = QString::number(round);
            QVERIFY(writeFile(path, writePack(outside)));
            QTRY_COMPARE(changes.size(), round);
            QVERIFY(document.reload() && document.pack() == outside && !document.isModified());
        }
        QFile::remove(path);
        QTRY_COMPARE(changes.size(), 3);
        QVERIFY(!document.reload() && document.pack() == outside && document.isModified());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
