#include "editor/formats/common/file_limits.h"
#include "support/literals.h"
#include "tests/formats/samples.h"

#include <QBuffer>
#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace brick;
using namespace brick::editor::formats;
using test::fixture;

namespace {

QString summaryOf(const Drawing& drawing) {
    return test::sketchOf(fit({drawing}, {}, {.zoom = 1, .frameSize = drawing.firstImage.size()})
                              ->pack.sprites.first()
                              .content);
}

QString summaryOf(const Swatches& swatches) {
    QStringList colours;
    for (const Swatch& swatch : swatches)
        colours += hexOf(swatch.colour);
    return colours.join(u' ');
}

QString summaryOf(const SongList& songList) {
    QStringList notes;
    for (const TimedNote& note : songList.songs[songList.melody.value_or(0)].notes)
        notes += u"%1:%2"_s.arg(note.pitch ? QString::number(*note.pitch) : u"-"_s).arg(note.ms);
    return notes.join(u' ');
}

QString summaryOf(const Grid& grid) {
    QStringList rows(grid.bounds.height(), QString(grid.bounds.width(), u'.'));
    grid.forEach([&](QPoint cell) { rows[cell.y() - grid.bounds.y()][cell.x() - grid.bounds.x()] = u'#'; });
    return rows.join(u'/');
}

QString summaryOf(const TileMap& map) {
    return summaryOf(map.merged(map.visibleLayers()));
}

QString summaryOf(const Pack& pack) {
    return pack.name;
}

QString summaryOf(const QByteArray& bytes) {
    const Result<ParsedFile> read = parseBytes(bytes);
    return read ? read->format + u' ' +
                      std::visit([](const auto& content) { return summaryOf(content); }, read->content)
                : read.problem().toString();
}

/// A file of format 0 with 96 ticks a beat.
QByteArray midiOf(const QByteArray& hexEvents, const QByteArray& hexDivision = "0060") {
    const QByteArray track = QByteArray::fromHex(hexEvents);
    QByteArray length(4, '\0');
    qToBigEndian(quint32(track.size()), length.data());
    return "MThd" + QByteArray::fromHex("00000006 0000 0001" + hexDivision) + "MTrk" + length + track;
}

QByteArray patched(QByteArray bytes, int at, const char* hex) {
    return bytes.replace(at, QByteArray::fromHex(hex).size(), QByteArray::fromHex(hex));
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

void addCase(const char* name, const QByteArray& bytes, const char* expected) {
    QTest::newRow(name) << bytes << QString::fromUtf8(expected);
}

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto file = [](const char* name, const char* expected) {
            addCase(name, fixture(name), expected);
        };
        file("hook.pbm", "pbm ##./..#");
        file("hook.pgm", "pgm ##./..#");
        addCase("a plain bitmap with no spaces", "P1 # a hook\r\n3 2\r\n110001", "pbm ##./..#");
        addCase("a raw bitmap's padded rows", "P4 3 2\n\xdf\x3f", "pbm ##./..#");
        addCase("two bytes a sample", "P5 2 1 65535\n\x01\xff\xff\x01", "pgm #.");
        addCase("a plain pixmap", "P3 2 1 9 0 1 0 9 9 8", "ppm #.");
        file("hook.xbm", "xbm ##./..#");
        file("hook-photoshop.bmp", "bmp ##./..#");
        file("hook-top-down.bmp", "bmp ##./..#");
        file("hook-two-bits.bmp", "bmp ##./..#");
        file("interlaced.gif", "gif .../#../.../.../.#./.../.../..#/...");
        file("disposal.gif", "gif ... #.. .#. .-#");
        file("layers.aseprite", "aseprite #..-/...- ...-/...#");
        file("colour.aseprite", "aseprite #-");
        addCase("PNG", encoded(test::imageFrom(u"#.-"_s), "png"), "png #.-");
        addCase("X10 words", "#define a_width 9\n#define a_height 1\nshort a_bits[]={0x0101};",
                "xbm #.......#");
        addCase("GIF with no trailer", fixture("disposal.gif").chopped(1), "gif ... #.. .#. .-#");

        addCase("image2cpp",
                "// 'a', 3x2px\nconst unsigned char a [] PROGMEM = {0xc0, 0x20};\nconst unsigned char* "
                "all[1] = {a};",
                "c ##./..#");
        addCase("bare bytes", "// 'a', 3x2px\n0xc0, 0x20", "c ##./..#");
        addCase("pages", "const int A_W = 3, A_H = 2;\nbyte a[] = {B01, 0b01, 2};", "c ##./..#");
        addCase("a size in the name", "uint16_t a_3x2[] = {0xc000, 0x2000};", "c ##./..#");
        addCase("a size in a call", "char a[] = {3, 4};\nvoid f() { g.drawXBM(0, 0, 3, 2, a); }",
                "c ##./..#");
        addCase("a size in front", "// 3x2\nbyte a[] = {3, 2, 0x01, 0x01, 0x02};", "c ##./..#");
        addCase("a number a dot", "int a[2][3] = {{1, 1, 0}, {0, 0, 1}};", "c ##./..#");
        addCase("RGB565", "// 3x1\nuint16_t a[] = {0x0000, 0xffff, 0x0000};", "c #.#");
        addCase("two arrays", "// 3x2\nchar a[] = {0xc0, 0x20};\nchar b[] = {0x20, 0xc0};",
                "c ##./..# ..#/##.");
        addCase("a stray zero in a GIF", fixture("disposal.gif").chopped(1) + QByteArray("\0;", 2),
                "gif ... #.. .#. .-#");
        file("field/ase-half-opacity.aseprite", "aseprite -#--/####/####/-##-");
        file("field/ase-tilemap-only.aseprite", "aseprite -#--/####/####/-##-");
        file("field/white-on-clear.png", "png -#--/####/####/-##-");
        file("field/two-darks-on-clear2.png", "png -#--/####/####/-##-");

        file("field/pal-adobe.ase", "adobe #0f380f #306230 #8bac0f #9bbc0f");
        addCase("RIFF", "RIFF....PAL data" + QByteArray::fromHex("08000000 0003 0100 01020300"),
                "riff #010203");
        addCase("short colours", "#000\n#306230\nfff\n", "hex #000000 #306230 #ffffff");
        addCase("alpha last", "1b2a33C0\n4d6b58C0\n", "hex #1b2a33 #4d6b58");
        addCase("alpha first", "#ff1b2a33\n#ff4d6b58\n", "hex #1b2a33 #4d6b58");
        addCase("a style sheet", ":root {\n--ink: #1b2a33;\n--paper: #4d6b58;\n}\n", "hex #1b2a33 #4d6b58");
        file("moss.gpl", "gpl #102008 #648c3c #c8e6aa");
        file("moss.pal", "jasc #102008 #648c3c #c8e6aa");
        file("moss.hex", "hex #102008 #648c3c #c8e6aa");
        file("moss.txt", "paintnet #102008 #648c3c #c8e6aa");
        addCase("CSS colours", "#10200880, #648C3C\n", "hex #102008 #648c3c");
        addCase("Aseprite's GIMP palette", "GIMP Palette\nChannels: RGBA\n1 2 3 255 x\n", "gpl #010203");

        file("scale.rtttl", "rtttl 72:500 75:375 -:125 93:1000");
        file("scale.composer", "composer 72:500 75:375 -:125 93:1000");
        addCase("dots and sharps anywhere", "x:b=120,o=5,d=8:c#6.,c#.6,8.c#6,#c6.,c6#.,C_6.",
                "rtttl 85:375 85:375 85:375 85:375 85:375 85:375");
        addCase("the standard's defaults", "x::c,h", "rtttl 84:952.381 95:952.381");
        addCase("wrapped and unfinished lines", "x: :d=4, o=5, b=60 :\n8\nc,d\ne,,",
                "rtttl 72:500 74:1000 76:1000");
        for (const char* title : {"MThd", "{intro}", "P1 theme"})
            addCase(title, title + QByteArray(":d=4,o=5,b=60:c"), "rtttl 72:1000");
        addCase("in C source", "char *s = \"x:d=4,o=5,b=60:c,d\";", "rtttl 72:1000 74:1000");

        addCase("settings among the notes", "x:d=4,o=5,b=60:c,o=6,c,b=120,c", "rtttl 72:1000 84:1000 84:500");
        addCase("settings with no equals sign", "x:d4,o5,b60:c", "rtttl 72:1000");
        addCase("joined strings", "char *s = \"x:d=4,o=5,b=60:c,\"\n  \"d\";\nvoid f() {\nb = 5;\n}",
                "rtttl 72:1000 74:1000");
        addCase("in Python", "s = 'x:d=4,o=5,b=60:c'\nplay(s, 1)", "rtttl 72:1000");
        addCase("Flipper", "Filetype: Flipper Music Format\nBPM: 60\nDuration: 8\nOctave: 5\nNotes: 4C6, D",
                "flipper 84:1000 74:500");

        file("field/midi-restrike-later.mid", "midi 79:500 79:500 77:500 76:500 74:500 72:500");
        file("band.mid", "midi 72:500 74:250 -:125 76:125");
        addCase("running status after a meta event", midiOf("00903c40 00ff0100 603c00"), "midi 60:500");
        addCase("cable messages", midiOf("00f20102 00f8 00903c40 60803c00"), "midi 60:500");
        addCase("legato keeps a lower note", midiOf("00904040 58903c40 08804000 58803c00"),
                "midi 64:458.333 60:500");
        addCase("a note struck again", midiOf("00903c40 60903c40 00803c00 60803c00"), "midi 60:500 60:500");
        addCase("channels that take turns", midiOf("00903c40 60803c00 00913e40 60813e00"),
                "midi 60:500 62:500");
        addCase("time code", midiOf("00ff5103010000 00903c40 64803c00", "e728"), "midi 60:100");
        addCase("a missing last byte", midiOf("00903c40 60803c00 00ff2f00").chopped(1), "midi 60:500");

        file("encodings.tmx", "tmx #.#/..#");
        file("encodings.tmj", "tmj #.#/..#");
        file("infinite.tmx", "tmx #.../...#");
        file("infinite.tmj", "tmj #.../...#");
        file("room.txt", "text #####/#...#/##.##");
        addCase("spaces and a size", "3 4 \n####\n#s g\n####  \n", "text ####/#.../####");
        addCase("spaces beyond the edge", "###  \n# #  \n", "text ###/#.#");
        addCase("ragged", "A##\n\n#\n  B", "text .##/.../#../...");
        addCase("digits, not colours", "111111\n100201\n111111", "text ######/#....#/######");
        addCase("a spreadsheet", "#,,#\n,#,\n", "table #.#/.#.");
        addCase("quoted fields", "A title,,\n\"1\",\"0\",\"2\"\n\"0\",\"1\",\"0\"\n,,\n", "table #.#/.#.");
        addCase("Tiled's CSV", "0,-1,12\n-1,0,-1\n", "table #.#/.#.");
        addCase("numbered", ",0,1,2,3\n0,1,0,0,1\n1,1,1,0,0\n2,0,0,0,0\n3,0,0,0,1\n",
                "table #..#/##../..../...#");
        addCase("Python", "# mine\nmaze = [[1, 0, 1],\n [0, 1, 0]]\n", "table #.#/.#.");
        addCase("JSON", QByteArray("{'name': 'a', 'rows': ['#.#', '.#.']}").replace('\'', '"'),
                "table #.#/.#.");
        addCase("a maze in C", "int maze[2][3] = {{1, 0, 1}, {0, 1, 0}};", "table #.#/.#.");
        addCase("emoji", "🧱⬜️🧱\n⬜️🧱➡️\n", "text #.#/.#.");
        addCase("cells kept apart", "  # . #\n  . # .\n", "text #.#/.#.");
        addCase("drawn with lines", "+-+\n| |\n+-+", "text ###/#.#/###");
        addCase("a title and a comment", "Two rooms\n=====\n# by me\n##.\n.##\n\nHave fun", "text ##./.##");
    }
    void reads() {
        QFETCH(QByteArray, bytes);
        QTEST(summaryOf(bytes), "expected");
    }

    void everyEncodingOfTilesAgrees() {
        for (const char* name : {"encodings.tmx", "encodings.tmj"}) {
            const auto map = std::get<TileMap>(parseBytes(fixture(name))->content);
            QVERIFY(map.layers.size() >= 3);
            for (int layer = 0; layer < map.layers.size(); ++layer)
                QCOMPARE(summaryOf(map.merged({layer})), u"#.#/..#"_s);
        }
    }

    void textReadsAlikeHoweverItWasSaved() {
        for (const char* name : {"moss.gpl", "moss.pal", "moss.hex", "moss.txt", "scale.rtttl",
                                 "scale.composer", "room.txt", "hook.xbm", "infinite.tmx", "infinite.tmj"}) {
            const QByteArray clean = fixture(name);
            const auto withLineEnds = [&](const char* end) { return QByteArray(clean).replace('\n', end); };
            QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
            for (const QByteArray& variant :
                 QByteArrayList{withLineEnds("\r\n"), withLineEnds("\r"), withLineEnds("\n\n"),
                                withLineEnds("  \n"), "\xef\xbb\xbf" + clean, clean.trimmed(), clean + '\x1a',
                                utf16(QString::fromUtf8(clean))})
                QCOMPARE(summaryOf(variant), summaryOf(clean));
        }
    }

    void saysWhatItLeftOut() {
        const auto remarksOn = [](const QByteArray& bytes) { return parseBytes(bytes)->remarks.join(u' '); };
        for (const QStringView words :
             {u"hidden layer", u"blend mode of layer 'Top'", u"tilemap layer 'Tiles'"})
            QVERIFY(remarksOn(fixture("layers.aseprite")).contains(words));
        QVERIFY(remarksOn("F\xfcr:d=4:c").contains(u"not UTF-8"));
        QVERIFY(remarksOn("// 3x2\nchar a[] = {0xc0, 0x20};\nint pins[] = {A0};")
                    .contains(u"'pins' was left out"));
        QCOMPARE(remarksOn(fixture("band.mid")), u"The drums were left out."_s);
        QCOMPARE(remarksOn("a:d=4:c\nb:d=4:c,8x\n"),
                 u"Tune 2 was left out: line 2, column 9: '8x' is not a note."_s);
        QCOMPARE(remarksOn("#?#\n...\n"), u"These symbols were taken as free cells: ?"_s);
        QCOMPARE(remarksOn(midiOf("00903c40 10e00060 50803c00")), u"Pitch bends were left out."_s);
        QCOMPARE(remarksOn(midiOf("00e00040 00903c40 60803c00")), QString());
        QCOMPARE(remarksOn(midiOf("00b0407f 00903c40 60803c00")),
                 u"The pedals were left out: a note ends when its key is released."_s);
        QCOMPARE(remarksOn(midiOf("00b04000 00903c40 60803c00")), QString());
        QCOMPARE(remarksOn("<map width='1' height='1'><imagelayer name='Sky'><image/></imagelayer></map>"),
                 u"The image layer 'Sky' was left out."_s);
        QCOMPARE(remarksOn(R"({"width":1, "height":1, "layers":[{"type":"imagelayer", "name":"Sky"}]})"),
                 u"The image layer 'Sky' was left out."_s);
        const QByteArray objects = "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>"
                                   "<object name='start'/></objectgroup></map>";
        QCOMPARE(remarksOn(objects), QString());
        QCOMPARE(remarksOn(QByteArray(objects).replace("start", "wall")),
                 u"Objects were left out, since only tiles become walls."_s);
        QByteArray png = encoded(test::imageFrom(u"#."_s), "png");
        QCOMPARE(remarksOn(png), QString());
        constexpr int kAfterHeader = 33;
        png.insert(kAfterHeader, QByteArray::fromHex("00000008 6163544c 00000002 00000000 f38d9370"));
        QVERIFY(remarksOn(png).startsWith(u"The animation was left out"));
    }

    void whatFollowsAPhotographIsPassedOver() {
        const QByteArray jpeg = encoded(test::imageFrom(u"#.-"_s, 30), "jpeg");
        QCOMPARE(summaryOf(jpeg + "a film \xff\xda"), summaryOf(jpeg));
    }

    void aThumbnailDoesNotPassForTheEndOfAPhotograph() {
        QByteArray jpeg = encoded(test::imageFrom(u"#.-"_s, 30), "jpeg");
        jpeg.insert(2, QByteArray::fromHex("ffe1 0006 ffd8 ffd9"));
        QVERIFY(parseBytes(jpeg));
        QVERIFY(!parseBytes(jpeg.chopped(40)));
    }

    void onlyTheShortNotesOfAPngAreUnpacked() {
        QImage image = test::imageFrom(u"#.-"_s);
        image.setText(kFrameKey, u"3 1"_s);
        image.setText(u"Essay"_s, QString(99'999, u'a'));
        const Drawing drawing = std::get<Drawing>(parseBytes(encoded(image, "png"))->content);
        QCOMPARE(drawing.firstImage.textKeys(), QStringList{kFrameKey});
        QCOMPARE(summaryOf(drawing), u"#.-"_s);
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        addCase("empty", " \n", "the file is empty");
        addCase("prose", "Dear Ann,\nhow are you?\n", "not a picture, palette, tune, maze or pack");
        addCase("a bad note", "x:d=4:c,\n d,8q,e", "line 2, column 4: '8q' is not a note");
        addCase("a slip is no comment", "x:d=4:c,\nd, dde, f", "line 2, column 4: 'dde' is not a note");
        addCase("no tempo", "x:d=4,b=0:c", "line 1, column 7: 'b=0' is out of range");
        addCase("a bad level", "GIMP Palette\n1 2 3\n1 256 3\n", "line 3: '1 256 3' is not three numbers");
        addCase("a slip in a colour", "10200g\n648c3c\nc8e6aa\n", "line 1: '10200g' is not a colour");
        addCase("a sample past the maximum", "P2 1 1 7 9\n", "byte ");
        addCase("a bitmap that is cut short", "P4 9 2\nabc", "byte 10");
        addCase("a short bitmap", "#define a_width 8\n#define a_height 2\nchar a_bits[] = {0x01};",
                "line 3, column 6: the array's length, 1, does not suit");
        addCase("an array of no size", "char a[] = {\n0x01, 0x00,\n0x10, 0x11,\n0x10};",
                "no width and height");
        addCase("a slip in a table", "1,n/a,1,1\n1,0,0,1\n1,1,1,1\n", "line 1: '1,n/a,1,1' is not a row");
        addCase("a table of colours", "0,0,0\n255,255,255\n", "not a picture");
        addCase("a maze in another encoding", "\xdb\xdb\xdb\n...\n...\n", "line 1: the text is not UTF-8");
        addCase("a slip in a row of colours", "102008, 64g8c3, c8e6aa\n", "'64g8c3' is not a colour");
        addCase("a short BMP", fixture("hook-top-down.bmp").chopped(4), "cut short");
        addCase("a short PNG", encoded(test::imageFrom(u"#.-"_s, 30), "png").chopped(40), "cut short");
        addCase("a short JPEG", encoded(test::imageFrom(u"#.-"_s, 30), "jpeg").chopped(40), "cut short");
        addCase("drums alone", midiOf("00992440 60892400"), "only drums");
        addCase("a tileset", "<?xml version='1.0'?><tileset/>", "import the map that uses it");
        addCase("too few tiles",
                "<map width='2' height='1'><layer name='a' width='2' height='1'><data "
                "encoding='csv'>1</data></layer></map>",
                "layer 'a': the number of tiles is 1, and should be 2");
        addCase("more tiles than stated",
                "<map width='1' height='1'><layer width='1' height='1'><data encoding='base64' "
                "compression='zlib'>" +
                    qCompress(QByteArray(1 << 20, '\0')).mid(4).toBase64() + "</data></layer></map>",
                "not of the stated size");
        addCase("broken JSON", "{\n\"layers\": [}", "line 2, column");

        addCase("a huge bitmap", "P4 30000 30000 ", "pixels a frame");
        addCase("a huge GIF", patched(fixture("disposal.gif"), 6, "0070 0070"), "pixels a frame");
        addCase("a long Aseprite film", patched(fixture("colour.aseprite"), 6, "0020 0004 0004"),
                "pixels in all");
        addCase("a huge map", "<map width='99999' height='9'/>", "tiles a side");
        addCase("chunks far apart", fixture("infinite.tmx").replace("x=\"16\"", "x=\"9000000\""),
                "tiles a side");
        addCase("endless notes", midiOf("00903c40" + QByteArray("013c40").repeated(200'001)), "notes");
        addCase("deep groups", "<map width='1' height='1'>" + QByteArray("<group>").repeated(9999),
                "nested groups");
        addCase("deep elements", "<map width='1' height='1'>" + QByteArray("<a>").repeated(9999),
                "nested groups");
        QByteArray attributes;
        for (int number = 0; number < 200; ++number)
            attributes += " a" + QByteArray::number(number) + "='>'";
        addCase("endless attributes", "<map width='1' height='1'" + attributes + "/>", "not a Tiled map");
        addCase("endless scans", "\xff\xd8" + QByteArray::fromHex("ffda0002").repeated(101), "100 scans");
    }
    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QVERIFY2(!parseBytes(bytes) && summaryOf(bytes).contains(expected),
                 qPrintable(summaryOf(bytes).left(200)));
    }

    void anLdtkProjectPastTheLimitIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"world.ldtk"_s);
        QVERIFY(writeFile(path, R"({"externalRelPath": null})" + QByteArray(kMaxTextBytes, ' ')));
        QVERIFY(parseFile(path).problem().toString().contains(u"world.ldtk: this is past the limit"));
    }

    void aFileCutAnywhereIsReadOrRefusedWithACause() {
        for (const QString& name : QDir(test::fixturePath({})).entryList(QDir::Files)) {
            const QByteArray whole = fixture(qPrintable(name));
            for (qsizetype size = 0; size < whole.size(); ++size) {
                const Result<ParsedFile> read = parseBytes(whole.first(size));
                QVERIFY2(read ? bool(fit(*read, {})) : !read.problem().cause.isEmpty(), qPrintable(name));
            }
        }
    }

    void buildsTheFiltersOfFileDialogs() {
        QCOMPARE(importFilters()[2], u"Palettes (*.ase *.pal *.gpl *.txt *.hex)"_s);
        QCOMPARE(formatsFor(AssetKind::Maze).first()->filter(), u"Maze as text (*.txt)"_s);
        QCOMPARE(formatFor(AssetKind::Tune, u"a.b/Song.TXT"_s), formatWithKey(u"rtttl"));
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
