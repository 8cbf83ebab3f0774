#include "core/pack/builtin.h"
#include "pack/compiler.h"
#include "pack/maze_rows.h"
#include "support/literals.h"
#include "tests/formats/samples.h"

#include <QTest>

using namespace brick;
using namespace brick::editor;
using namespace brick::editor::formats;

namespace {

const Pack& stockPack() {
    static const Pack pack = decompile(openBuiltinPack());
    return pack;
}

Fitted fitted(const QByteArray& bytes, const Choices& choices = {}) {
    return *fit(*parseBytes(bytes), stockPack(), choices);
}

Fitted fitted(const QImage& image, const Choices& choices = {}) {
    return *fit(*parseImage(image), stockPack(), choices);
}

QString newSprite(const Fitted& result) {
    return test::sketchOf(result.pack.sprites.last().content);
}

bool tells(const Fitted& result, const char* words) {
    return result.remarks.join(u' ').contains(QString::fromUtf8(words));
}

QImage ramp(int width, int height) {
    QImage image(width, height, QImage::Format_Grayscale8);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.scanLine(y)[x] = uchar(x * 255 / (width - 1));
    return image;
}

} // namespace

class FittingTest : public QObject {
    Q_OBJECT

    const QString arrow_ = u"#.--/##.-/###./#..-"_s;

private slots:
    void artThatFitsIsUnchangedButNeedsARole() {
        const Fitted result = fitted(test::imageFrom(arrow_));
        QVERIFY(!result.needsNoDialog);
        QCOMPARE(result.remarks, QStringList());
        QCOMPARE(newSprite(result), arrow_);
        QCOMPARE(newSprite(fitted(test::imageFrom(arrow_), {.invert = true})), u".#--/..#-/...#/.##-"_s);
    }

    void aStripOfSquaresIsCutBeforeItIsScaledForARole() {
        const QString row = u"##-#-###"_s.repeated(4);
        const Fitted result =
            fitted(test::imageFrom(QStringList(8, row).join(u'/')), {.zoom = 1, .role = SpriteRole::Food});
        QCOMPARE(result.choices.frameSize, QSize(8, 8));
        QCOMPARE(result.pack.sprites.last().content.frames.size(), 4);
    }

    void saysWhenAnAnimationLosesItsTimes() {
        QVERIFY(tells(fitted(test::fixture("disposal.gif"), {.role = SpriteRole::Head}),
                      "times of its frames were left out"));
        QVERIFY(!tells(fitted(test::fixture("interlaced.gif")), "times of its frames"));
    }

    void twoShadesArePartedHoweverDark() {
        QCOMPARE(newSprite(fitted(QByteArray("P2 3 1 255 0 1 0"))), u"#.#"_s);
    }

    void enlargedArtComesBackAtItsTrueSize() {
        for (const int zoom : {4, 10, 37}) {
            const Fitted result = fitted(test::imageFrom(arrow_, zoom));
            QCOMPARE(newSprite(result), arrow_);
            QVERIFY(tells(result, "which gives 4×4"));
        }
        for (const char* name : {"hook.png", "hook-progressive.jpg"})
            QCOMPARE(newSprite(fitted(test::fixture(name), {.zoom = 8})), u"##./..#"_s);
        QCOMPARE(fitted(test::imageFrom(arrow_, 2)).choices.zoom, 1);
        QCOMPARE(fitted(test::imageFrom(u"#....../.#...../..#..../...#..."_s, 120)).choices.zoom, 10);
    }

    void aPhotographIsScaledAndDithered() {
        const Fitted result = fitted(ramp(400, 100));
        const Picture picture = result.pack.sprites.last().content.frames.first();
        QCOMPARE(result.choices.frameSize, QSize(400, 100));
        QCOMPARE(picture.bounds(), (Rect{0, 0, 84, 21}));
        QVERIFY(tells(result, "dithered") && tells(result, "scaled down from 400×100 to 84×21"));
        QVERIFY(std::abs(picture.pixels().count(Pixel::Ink) - 84 * 21 / 2) < 50);
        QVERIFY(picture.row(10).startsWith(u"####") && picture.row(10).endsWith(u"...."));
        QVERIFY(picture.row(10).mid(30, 24).count(u"#.") >= 4);
    }

    void cropsWhereItIsTold() {
        const Fitted result = fitted(ramp(256, 1), {.shading = Shading::Threshold,
                                                    .threshold = 110,
                                                    .sizing = Sizing::Crop,
                                                    .offset = QPoint(-100, 0)});
        QCOMPARE(newSprite(result), QString(10, u'#') + QString(74, u'.'));
        QVERIFY(tells(result, "cropped from 256×1 to 84×1"));
    }

    void cutsASheetIntoFrames() {
        const Fitted result = fitted(test::imageFrom(u"#..#-/.-##-"_s), {.frameSize = QSize(2, 1)});
        QCOMPARE(newSprite(result), u"#. .# .- ##"_s);
        QVERIFY(tells(result, "left over"));
    }

    void findsTheGapsOfASheet() {
        const QByteArray sheet = test::fixture("field/sheet-spacing.png");
        for (const Choices& choices : {Choices(), Choices{.spacing = 1}, Choices{.frameSize = QSize(4, 4)}})
            QCOMPARE(newSprite(fitted(sheet, choices)), QStringList(3, u"-#--/####/####/-##-"_s).join(u' '));
        QCOMPARE(newSprite(fitted(test::imageFrom(u"-------/-#.-.#-/-------"_s),
                                  {.frameSize = QSize(2, 1), .spacing = 1, .margin = 1})),
                 u"#. .#"_s);
    }

    void findsTheBitOrderThatDrawsAShape() {
        QStringList rows(16, QString(16, u'.'));
        for (int index = 0; index < 256; ++index)
            if (std::hypot(index % 16 - 6, index / 16 - 9) < 5.5)
                rows[index / 16][index % 16] = u'#';
        for (const BitOrder order : kBitOrders) {
            std::array<int, 32> bytes{};
            const bool isInRows = order == BitOrder::RowsHighBitFirst || order == BitOrder::RowsLowBitFirst;
            const bool isLowFirst = order == BitOrder::RowsLowBitFirst || order == BitOrder::PagesLowBitFirst;
            for (int index = 0; index < 256; ++index) {
                const int x = index % 16;
                const int y = index / 16;
                if (const int bit = (isInRows ? x : y) % 8; rows[y][x] == u'#')
                    bytes[isInRows ? 2 * y + x / 8 : y / 8 * 16 + x] |= isLowFirst ? 1 << bit : 0x80 >> bit;
            }
            QByteArray code = "const uint8_t ball[] = {";
            for (const int byte : bytes)
                code += "0x" + QByteArray::number(byte, 16) + ',';
            const Fitted result = fitted(code + "};");
            QCOMPARE(result.choices.bitOrder, order);
            QCOMPARE(newSprite(result), rows.join(u'/'));
        }
    }

    void arraysOfOtherSizesBecomeSpritesToo() {
        const Fitted result = fitted("char a_3x2[] = {0xc0, 0x20};\nchar b_2x1[] = {0x80};");
        QCOMPARE(result.added.size(), 2);
        QCOMPARE(newSprite(result), u"#."_s);
    }

    void paddingAndTransparentEntriesAreNoInk() {
        for (const char* file : {"JASC-PAL\n0100\n5\n15 56 15\n155 188 15\n0 0 0\n0 0 0\n0 0 0\n",
                                 "GIMP Palette\nChannels: RGBA\n0 0 0 0\n15 56 15 255\n155 188 15 255\n"})
            QCOMPARE(hexOf(fitted(file).pack.palettes.last().content.ink), u"#0f380f"_s);
    }

    void tiledMapsAreTakenAsTiledDrawsThem() {
        const auto mazeOf = [](const QByteArray& bytes) { return fitted(bytes).pack.mazes.last().content; };
        for (const char* name : {"field/tmx-start-tile-object.tmx", "field/tmx-layer-offset.tmx",
                                 "field/tmx-two-starts.tmx", "field/tmx-heading-north.tmx"})
            QCOMPARE(mazeOf(test::fixture(name)).start, Cell::at(8, 4));
        QCOMPARE(mazeOf(test::fixture("field/tmx-heading-north.tmx")).heading, Direction::Up);
        QCOMPARE(mazeOf(test::fixture("field/tmx-start-template.tmx")).start, Cell::at(4, 2));
        for (const char* name : {"field/tmx-wallpaper.tmx", "field/tmx-one-layer-floor-and-wall.tmx"})
            QCOMPARE(mazeOf(test::fixture(name)).walls.size(), 43);
        QCOMPARE(mazeOf(test::fixture("field/tmx-wallpaper.tmx").replace("\"Maze\"", "'Maze' offsety='16'"))
                     .walls.size(),
                 23);
    }

    void aPackKeepsTheBuiltinAssetsThatItUsed() {
        const Fitted maze = *fit(*parseBytes(test::fixture("room.txt")), {});
        QCOMPARE(maze.pack.mazes.first(maze.pack.mazes.size() - 1), stockPack().mazes.first(6));
        QVERIFY(maze.pack.palettes.isEmpty() && tells(maze, "6 built-in"));
        Choices choices;
        choices.events.set(TuneEvent::Eat, true);
        const Pack pack = fit(*parseBytes("a:d=4:c"), {}, choices)->pack;
        // The tiles' sounds are still borrowed.
        QCOMPARE(pack.tunes.size(), stockPack().tunes.size() - (kTuneEventCount - int(kFirstTileEvent)) + 1);
        QCOMPARE(
            std::ranges::count_if(
                pack.tunes, [](const auto& tune) { return tune.content.events.contains(TuneEvent::Eat); }),
            1);
    }

    void aRoleIsTakenOverAndTheOldSpriteKept() {
        const Fitted result = fitted(test::imageFrom(arrow_), {.role = SpriteRole::Head});
        QCOMPARE(result.pack.sprites.last().content.frames.size(), 4);
        QCOMPARE(result.pack.sprites.first().content.role, SpriteRole::Spare);
        QCOMPARE(result.pack.sprites.first().content.frames, stockPack().sprites.first().content.frames);
        QVERIFY(tells(result, "'Head' stays in the pack"));
    }

    void aLongFilmIsCutToTheRoomInThePack() {
        Drawing film;
        for (int frame = 0; frame < 500; ++frame)
            film.addFrame(ramp(84, 48));
        const Fitted result = *fit({film}, stockPack());
        QVERIFY(tells(result, "of the 500 frames"));
        QVERIFY(compiledSize(result.pack) > limits::kImageBytes * 9 / 10);
    }

    void darkestAndLightestBecomeInkAndPaper() {
        const Fitted result = fitted("648c3c\nc8e6aa\n102008\n");
        QCOMPARE(hexOf(result.pack.palettes.last().content.ink), u"#102008"_s);
        QCOMPARE(hexOf(result.pack.palettes.last().content.paper), u"#c8e6aa"_s);
        QVERIFY(tells(result, "Colours kept as swatches: 3"));
        const Fitted picture = fitted(test::imageFrom(arrow_), {.kind = AssetKind::Palette});
        QCOMPARE(hexOf(picture.pack.palettes.last().content.ink), u"#43523d"_s);
    }

    void midiKeepsItsChangesOfTempo() {
        const Fitted result = fitted(test::fixture("band.mid"));
        QCOMPARE(result.pack.tunes.last().content,
                 (Melody{120, {{72, 480}, {74, 240}, {kRest, 120}, {76, 120}}}));
        QVERIFY(tells(result, "drums") && tells(result, "top note") && tells(result, "Tracks left out: 1"));
    }

    void lowNotesAreTransposedAloud() {
        const Fitted bass = fitted(test::fixture("band.mid"), {.songs = QList{1}});
        QCOMPARE(bass.pack.tunes.last().content.notes.first().pitch, 48);
        QVERIFY(tells(bass, "+24 semitones"));
        QVERIFY(tells(fitted("wide:d=4:c1,c5,c8,c8"), "into the buzzer's range, C3 to B8: 1"));
    }

    void longNotesAndTunesAreCutAloud() {
        const Fitted held = *fit({SongList{{{.notes = {{60, 100'000}}}}}}, {});
        QCOMPARE(held.pack.tunes.last().content.tune().length(), Millis(100'000));
        QVERIFY(tells(fitted("long:d=4:" + QByteArray("c,").repeated(2050)), "Left out at the end: 2"));
    }

    void everyTuneOfACollectionIsAdded() {
        const Fitted result = fitted(test::fixture("scale.rtttl"));
        QCOMPARE(result.added.size(), 2);
        QCOMPARE(result.pack.tunes.last().name, u"Second"_s);
        QVERIFY(tells(fitted(QByteArray("a:d=4:c\n").repeated(300)), "The pack is full"));
    }

    void aSmallMapSitsInTheMiddleOrWhereItIsTold() {
        const auto rowOf = [](const Fitted& result, int y) {
            return toRows(result.pack.mazes.last().content)[y];
        };
        QCOMPARE(rowOf(fitted(test::fixture("room.txt")), 4), u".......#.>.#........"_s);
        const Fitted moved = fitted(test::fixture("room.txt"), {.offset = QPoint(-1, 0)});
        QCOMPARE(rowOf(moved, 1), u".>.#................"_s);
        QVERIFY(tells(moved, "Walls cropped off: 3"));
    }

    void aLargeMapIsCroppedToWhereItsWallsAre() {
        Grid rocks({0, 0, 100, 100});
        rocks.set({1, 60});
        rocks.set({15, 68});
        const Fitted result = *fit({TileMap{rocks.bounds.size(), {{u"Rocks"_s, true, {rocks}}}}}, {});
        QCOMPARE(result.choices.offset, QPoint(0, -60));
        QCOMPARE(result.pack.mazes.last().content.walls.size(), 2);
    }

    void groundIsNotTakenForWalls() {
        Grid ground({0, 0, 20, 9});
        ground.cells.fill(true);
        Grid rocks(ground.bounds);
        rocks.set({8, 4});
        TileMap map{QSize(20, 9), {{u"Grass"_s, true, {ground}}, {u"Rocks"_s, true, {rocks}}}};
        const Fitted result = *fit({map}, {});
        const Maze maze = result.pack.mazes.last().content;
        QCOMPARE(maze.walls.size(), 1);
        QVERIFY(maze.start.y() != 4 && tells(result, "Layers left out: Grass"));
        QVERIFY(tells(*fit({map}, {}, {.layers = QList{0}}), "Walls removed to make room for the snake: 8"));

        map.layers += {u"Collision"_s, false, {rocks}};
        QCOMPARE(fit({map}, {})->choices.layers, QList{2});
    }

    void whatLdtksRulesDrawIsNotTakenForWalls() {
        const QByteArray level = R"({"layerInstances": [
            {"__identifier": "Wall_shadows", "__type": "AutoLayer", "__gridSize": 8, "__cWid": 4, "__cHei": 1,
             "autoLayerTiles": [{"px": [16, 0], "t": 9}]},
            {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "__cHei": 1,
             "intGridCsv": [1, 0, 0, 0], "autoLayerTiles": [{"px": [0, 0], "t": 1}, {"px": [8, 0], "t": 5}]}]})";
        const Fitted result = fitted(level);
        QCOMPARE(result.pack.mazes.last().content.walls.size(), 1);
        QVERIFY(tells(result, "Layers left out: Walls_tiles, Wall_shadows."));
        // They serve where there is nothing else.
        QCOMPARE(fitted(QByteArray(level).replace("[1, 0,", "[0, 0,")).pack.mazes.last().content.walls.size(),
                 3);
    }

    void anotherPackGivesOnlyWhatIsNew() {
        Pack otherPack = stockPack();
        otherPack.mazes[1].content.start = Cell::at(3, 3);
        const Fitted result = *fit({otherPack}, stockPack());
        QCOMPARE(result.added.size(), 1);
        QCOMPARE(result.pack.mazes.last().content, otherPack.mazes[1].content);
        QCOMPARE(result.pack.mazes.first(stockPack().mazes.size()), stockPack().mazes);
    }
};

QTEST_GUILESS_MAIN(FittingTest)
#include "fitting_test.moc"
