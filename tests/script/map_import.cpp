// Maps from Tiled and LDtk, as a game's maps.
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "tests/script/games.h"
#include "tests/script/script_test.h"

#include <QDir>
#include <QTest>

using namespace brick;
using namespace brick::test;

class MapImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const QString& name, const QByteArray& bytes) const {
        return savedIn(folder_, name, bytes);
    }

    /// Two 2x2 tiles: one with ink at its top left, and a solid one.
    Pack imported(const QString& name, const QByteArray& bytes) const {
        saved(u"tiles.pbm"_s, "P1 4 2 1 0 1 1 0 0 1 1");
        return orFail(
                   editor::formats::fit(orFail(editor::formats::parseFile(saved(name, bytes))), gameWith({})))
            .pack;
    }

private slots:
    void importsTiledMaps() {
        saved(u"set.tsx"_s, R"(<tileset tilewidth="2" tileheight="2"><image source="tiles.pbm"/>
            <tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>)");
        const Pack pack = imported(u"cave.tmx"_s, R"(<map width="4" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" source="set.tsx"/>
            <layer width="4" height="1"><data encoding="csv">2,0,1,2147483649</data></layer>
            <objectgroup><object name="door" x="2" y="0" width="2" height="2"/></objectgroup></map>)");
        const GameMap map = pack.maps.last().content;
        QCOMPARE(toRows(map), QStringList{u"2 . 1 3"_s});
        QCOMPARE(map.flags[2], 1);
        QVERIFY(map.objects == QList{makeMapObject(u"door"_s, {1, 0})});
        QCOMPARE(pack.sprites.last().name, map.sprite);
        QCOMPARE(pack.sprites.last().content.frames.value(2).row(0), u".#");
    }

    void importsLdtkLevels() {
        const QByteArray level = R"({"identifier": "NAME", "layerInstances": [
            {"__type": "Entities", "__gridSize": 2, "entityInstances": [
                {"__identifier": "Hero", "px": [5, 2], "__pivot": [0.5, 1], "width": 2, "height": 2}]},
            {"__type": "IntGrid", "__gridSize": 2, "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 2, 0], "__tilesetDefUid": 7,
             "__tilesetRelPath": "tiles.pbm", "autoLayerTiles": [{"px": [0, 0], "t": 1, "f": 0}, {"px": [2, 0], "t": 0, "f": 2}]}]})";
        const Pack pack = imported(u"world.ldtk"_s, R"({"defs": {"tilesets": [{"uid": 7}]}, "levels": [)" +
                                                        QByteArray(level).replace("NAME", "One") + ',' +
                                                        QByteArray(level).replace("NAME", "Two") + "]}");
        QCOMPARE(pack.maps.size(), 3);
        QCOMPARE(pack.maps.last().name, u"Two");
        const GameMap map = pack.maps.last().content;
        QCOMPARE(toRows(map), QStringList{u"2 3 ."_s});
        QCOMPARE(map.flags[3], 2);
        QVERIFY(map.objects == QList{makeMapObject(u"Hero"_s, {2, 0})});
        QCOMPARE(pack.sprites.last().content.frames.value(2).row(1), u"#.");
    }

    void importsLdtkLevelsFromFilesOfTheirOwn() {
        // LDtk counts three columns in this picture, so the solid tile under the first is its number 3.
        saved(u"odd.pbm"_s, "P1 5 4  1 0 0 0 0  0 0 0 0 0  1 1 0 0 0  1 1 0 0 0");
        QDir(folder_.path()).mkdir(u"split"_s);
        const QByteArray level = R"({"identifier": "One", "externalRelPath": null, "layerInstances": [
            {"__type": "Tiles", "__gridSize": 1, "__cWid": 6, "__cHei": 2, "gridTiles": []},
            {"__type": "AutoLayer", "__gridSize": 2, "__cWid": 3, "__cHei": 1, "__tilesetDefUid": 7,
             "__tilesetRelPath": "odd.pbm", "autoLayerTiles": [{"px": [-2, 0], "t": 0}, {"px": [2, 0], "t": 3}]}]})";
        const QByteArray project = R"({"externalLevels": true, "defs": {"tilesets": [
                {"uid": 7, "__cWid": 3, "pxWid": 5, "tileGridSize": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [3]}]}]},
            "levels": [{"identifier": "One", "externalRelPath": "split/One.ldtkl", "layerInstances": null}]})";
        QVERIFY(editor::formats::parseFile(saved(u"split.ldtk"_s, project))
                    .problem()
                    .cause.contains(u"One.ldtkl"));
        for (const Pack& pack : {imported(u"split/One.ldtkl"_s, level), imported(u"split.ldtk"_s, project)}) {
            const GameMap map = pack.maps.last().content;
            QCOMPARE(toRows(map), QStringList{u". 3 ."_s});
            QCOMPARE(map.flags[3], 1);
            QCOMPARE(pack.sprites.last().content.frames.value(2).row(1), u"##");
        }
    }
};

std::unique_ptr<QObject> test::makeMapImportTest() {
    return std::make_unique<MapImportTest>();
}

#include "map_import.moc"
