#include "editor/workspace/asset_commands.h"
#include "editor/workspace/asset_export.h"
#include "editor/workspace/asset_tree.h"
#include "support/literals.h"
#include "tests/editor/desk.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class AssetListTest : public QObject {
    Q_OBJECT

    static AssetTree& treeOf(const Desk& desk) {
        return static_cast<AssetTree&>(desk.workspace->assetList());
    }
    static const AssetModel& modelOf(const Desk& desk) {
        return *static_cast<AssetModel*>(treeOf(desk).model());
    }

    static void pick(Desk& desk, AssetId asset, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint row = treeOf(desk).visualRect(modelOf(desk).indexOf(asset)).center();
        for (const auto action : {QTest::MousePress, QTest::MouseRelease})
            desk.mouse(action, *treeOf(desk).viewport(), row, Qt::LeftButton, modifiers);
    }

    static QStringList rowsInSight(const Desk& desk) {
        const AssetTree& tree = treeOf(desk);
        QStringList rows;
        for (QModelIndex row = tree.indexAt({0, 0}); row.isValid(); row = tree.indexBelow(row))
            if (tree.viewport()->rect().contains(tree.visualRect(row).center()))
                rows += row.data().toString();
        return rows;
    }

    static QString unusedIn(const Pack& pack) {
        const AssetMarker marker(pack);
        QStringList names;
        forEachList(pack, [&](AssetKind kind, const auto& assets) {
            for (int index = 0; index < assets.size(); ++index)
                if (marker.marksOf({kind, index}).isUnused)
                    names += assets[index].name;
        });
        return names.join(u' ');
    }

private slots:
    void everyGroupOfTheBuiltinPackIsInSight() {
        Desk desk;
        QVERIFY(rowsInSight(desk).contains(u"Campaigns") && rowsInSight(desk).contains(u"Cubes"));
        QVERIFY(!rowsInSight(desk).contains(u"Scripts"));
        // A group that was opened only to show an asset folds again.
        desk.document.setCurrent({AssetKind::Sprite, 0});
        desk.document.setCurrent({AssetKind::Mode, 0});
        QVERIFY(rowsInSight(desk).contains(u"Cubes") && !rowsInSight(desk).contains(u"No maze"));
    }

    void aGameListsItsOwnKindsAlone() {
        Desk desk;
        Pack game{.name = u"Game"_s};
        append(game, u"main"_s, Script());
        QVERIFY(desk.document.openUnsaved({game}));
        QCOMPARE(rowsInSight(desk).join(u' '), u"Game Scripts main Maps Sprites Tunes Palettes"_s);
    }

    void aSelectionIsDuplicatedMovedAndDeletedInOneStepEach() {
        Desk desk;
        const Pack before = desk.document.pack();
        const auto names = [&] {
            QStringList first;
            for (const auto& maze : desk.document.pack().mazes.first(5))
                first += maze.name;
            return first.join(u',');
        };
        pick(desk, {AssetKind::Maze, 1});
        pick(desk, {AssetKind::Maze, 3}, Qt::ControlModifier);
        desk.keys({Qt::ALT | Qt::Key_Up});
        QCOMPARE(names(), u"Maze 1,Maze 3,No maze,Maze 2,Maze 4"_s);
        desk.keys({Qt::CTRL | Qt::Key_D});
        QCOMPARE(names(), u"Maze 1,Maze 6,Maze 3,Maze 7,No maze"_s);
        desk.keys({Qt::Key_Delete});
        QCOMPARE(names(), u"Maze 1,Maze 3,No maze,Maze 2,Maze 4"_s);
        QCOMPARE(desk.document.history().count(), 3);
        desk.document.history().setIndex(0);
        QVERIFY(desk.document.pack() == before);
    }

    void aSearchFindsTheUnusedAssetsOfEveryKindToDelete() {
        Desk desk;
        const Pack before = desk.document.pack();
        QCOMPARE(unusedIn(before), QString());
        addAsset(desk.document, AssetKind::Tune);
        addAsset(desk.document, AssetKind::Sprite);
        addAsset(desk.document, AssetKind::Stage);
        desk.document.setCurrent({AssetKind::Maze, 2});
        desk.keys({Qt::CTRL | Qt::Key_P});
        QTest::keyClicks(QApplication::focusWidget(), u"UNUSED"_s);
        QCOMPARE(desk.document.current(), (AssetId{AssetKind::Maze, 2}));
        desk.keys({Qt::Key_Return, Qt::CTRL | Qt::Key_A, Qt::Key_Delete});
        QVERIFY(desk.document.pack() == before);

        desk.type(named<QLineEdit>(desk.window, "Search the assets"), "tune crash");
        QVERIFY(desk.document.chosen<Melody>().content.events.contains(TuneEvent::Crash));
        QCOMPARE(treeOf(desk).currentIndex().data(Qt::AccessibleDescriptionRole).toString(), u"For: Crash"_s);
    }

    void aSearchEndsWhenItWouldHideANewAsset() {
        Desk desk;
        auto& search = named<QLineEdit>(desk.window, "Search the assets");
        desk.type(search, "maze");
        duplicateAssets(desk.document, {desk.document.current()});
        QCOMPARE(search.text(), u"maze"_s);
        addAsset(desk.document, AssetKind::Palette);
        QCOMPARE(search.text(), QString());
        QCOMPARE(treeOf(desk).selectedAssets(), QList{desk.document.current()});
        desk.type(search, "palette");
        QVERIFY(desk.document.openUnsaved({}));
        QCOMPARE(search.text(), QString());
    }

    void theDefaultIsMarkedAndChosenFromTheList() {
        Desk desk({AssetKind::Mode, 2});
        QVERIFY(modelOf(desk).marksOf({AssetKind::Mode, 0}).isDefault);
        desk.window.findChild<QAction*>(u"make-default"_s)->trigger();
        QCOMPARE(desk.document.compiled().view().start(AssetKind::Mode).value_or(0), 2);
        QVERIFY(modelOf(desk).marksOf({AssetKind::Mode, 2}).isDefault);
        QVERIFY(!modelOf(desk).marksOf({AssetKind::Mode, 0}).isDefault);
    }

    void anAssetThatAScriptNamesIsUsed() {
        Pack game;
        append(game, u"main"_s,
               Script{u"-- don't draw \"ghost\"\nrequire 'rules'\nscreen.sprite(\"hero\", 0, 0)\n"
                      u"map.load(\"level\" .. n) sound.play(('song%d'):format(n))"_s});
        append(game, u"rules"_s, Script());
        append(game, u"old"_s, Script());
        for (const QString& name : {u"hero"_s, u"hero2"_s, u"ghost"_s, u"tiles"_s})
            append(game, name, SpriteArt());
        append(game, u"song1"_s, Melody());
        append(game, u"level2"_s, GameMap{.sprite = u"tiles"_s});
        append(game, u"draft"_s, GameMap());
        QCOMPARE(unusedIn(game), u"hero2 ghost old draft"_s);
    }

    void aCampaignIsMadeWithoutHuntingThroughTheList() {
        Desk desk;
        addAsset(desk.document, AssetKind::Mode);
        const QString mode = desk.document.chosen<Rules>().name;
        addAsset(desk.document, AssetKind::Campaign);
        const AssetId campaign = desk.document.current();
        QMenu& menu = *named<QPushButton>(desk.window, "add-stage").menu();
        for (int stage = 0; stage < 2; ++stage) {
            emit menu.aboutToShow();
            menu.actions().first()->trigger();
            QCOMPARE(desk.document.pack().stages.last().content.mode, mode);
            desk.document.choose({AssetKind::Mode, 0});
        }
        QCOMPARE(menu.actions().size(), 3);

        desk.workspace->setFocus();
        desk.keys({Qt::Key_Return});
        Desk::settle();
        desk.type(named<QLineEdit>(desk.window, "Name"), "Cellar");
        named<QPushButton>(desk.window, "Edit the maze").click();
        QCOMPARE(desk.document.chosen<Maze>().name, u"Cellar"_s);
        desk.keys({Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Left});
        QCOMPARE(desk.document.current(), campaign);
    }

    void exportingASelectionReplacesNoFile() {
        const QTemporaryDir folder;
        Pack pack = Document().pack();
        pack.mazes[1].name = pack.mazes[2].name = u"../up"_s;
        const QString told = exportToFolder(
            pack, {{AssetKind::Maze, 1}, {AssetKind::Maze, 2}, {AssetKind::Mode, 0}}, folder.path());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{u"_._up (2).txt"_s, u"_._up.txt"_s}));
        QVERIFY2(told.contains(u"2 of 3") && told.contains(pack.modes[0].name), qPrintable(told));
    }
};

QTEST_MAIN(AssetListTest)
#include "asset_list_test.moc"
