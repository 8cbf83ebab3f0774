// Frame times, Aseprite's layers and tags, fonts, replacing an asset, linked files and swatches.

#include "editor/files/linked_files.h"
#include "editor/forms/swatch_list.h"
#include "editor/import/import_dialog.h"
#include "editor/import/source_view.h"
#include "editor/workspace/asset_tree.h"
#include "pack/compiler.h"
#include "pack/pack_writer.h"
#include "support/theme/widgets.h"
#include "tests/editor/desk.h"
#include "tests/formats/samples.h"
#include "tests/support/program.h"
#include "tests/support/wine.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class ReplacingTest : public QObject {
    Q_OBJECT

    QString inFolder(const char* name) const {
        return folder_->filePath(u"pack/"_s + QString::fromUtf8(name));
    }
    QString packPath() const { return inFolder("my.brick"); }
    Pack pack() const { return readPackFile(packPath())->pack; }
    SpriteArt lastSprite() const { return pack().sprites.last().content; }

    Outcome import(const QString& path, const char* options = "") const {
        return runProgram(QStringList{u"import"_s, path, u"--into"_s, packPath()} +
                          QProcess::splitCommand(QString::fromUtf8(options)));
    }

    static QByteArray pngOf(const char* sketch) {
        QBuffer buffer;
        imageFrom(QString::fromLatin1(sketch)).save(&buffer, "png");
        return buffer.data();
    }

    QString savePicture(const char* name, const char* sketch) const {
        orFail(writeFile(inFolder(name), pngOf(sketch)));
        return inFolder(name);
    }

    static QString glyphOf(const SpriteArt& font, QChar character) {
        return sketchOf({.frames = {font.frames.at(font.characters.indexOf(character))}});
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() {
        folder_.emplace();
        QVERIFY(QDir(folder_->path()).mkpath(u"pack/art"_s));
        QVERIFY(writeFile(packPath(), writePack(Document().pack())));
    }

    void theNewKeysOpenAndStayOutOfTheImage() {
        const QByteArray text = *readFile(sourcePath(u"tests/fixtures/art-v2.brick"_s), 1 << 20);
        const auto read = readPack(text);
        QVERIFY(read && read->damage.isEmpty());
        QCOMPARE(writePack(read->pack), text);

        Pack plain = pack();
        const QByteArray image = *compile(plain);
        plain.palettes[0].editorData = read->pack.palettes.at(0).editorData;
        QCOMPARE(*compile(plain), image);
        QVERIFY(writePack(plain).contains("\"version\": 2"));
        for (const char* wrong : {"[40]", "[40, 9]", "[40, \"x\"]"})
            QCOMPARE(readPack(QByteArray(text).replace("[\n        40, 250\n      ]", wrong))->damage.size(),
                     1);
    }

    void layersTagsAndTimesAreChosen() {
        const QString file = fixturePath(u"tagged.aseprite"_s);
        QVERIFY(import(file).output.contains("'Shadow' was left out"));
        QCOMPARE(lastSprite().frameTimes, (QList{500, 40, 55, 70}));
        QVERIFY(!import(file, "--tag walk --layers shadow").output.contains("left out"));
        QCOMPARE(sketchOf(lastSprite()), u"----/-#-- ----/--#- ----/---# ----/--#-"_s);
        QCOMPARE(lastSprite().frameTimes, (QList{40, 55, 70, 55}));
        QCOMPARE(import(file, "--role food --no-times").status, 0);
        QVERIFY(lastSprite().frameTimes.isEmpty());
        QCOMPARE(import(file, "--tag Run").status, 1);
        QCOMPARE(import(fixturePath(u"hook.png"_s), "--tag 1").status, 2);
    }

    void timesAreExportedAgain() {
        QCOMPARE(import(fixturePath(u"tagged.aseprite"_s)).status, 0);
        const SpriteArt sent = lastSprite();
        for (const auto& [name, times] :
             {std::pair("a.aseprite", sent.frameTimes), {"a.gif", {500, 40, 60, 70}}}) {
            QCOMPARE(runProgram({u"export"_s, u"tagged"_s, inFolder(name), u"--pack"_s, packPath()}).status,
                     0);
            QCOMPARE(import(inFolder(name)).status, 0);
            QCOMPARE(sketchOf(lastSprite()), sketchOf(sent));
            QCOMPARE(lastSprite().frameTimes, times);
        }
    }

    void picturesBecomeFonts_data() {
        QTest::addColumn<QByteArray>("sketch");
        QTest::newRow("strip") << QByteArray("#.###...../#..#...##./#..#...##./........#.");
        QTest::newRow("light on dark") << QByteArray(".#...#####/.##.###..#/.##.###..#/########.#");
        QTest::newRow("grid") << QByteArray(
            "-#--###-/-#---#--/-#---#--/--------/--------/##------/##------/-#------");
        QTest::newRow("lines") << QByteArray("#.###.../#..#..##/#..#..##/.......#/........");
    }
    void picturesBecomeFonts() {
        QFETCH(QByteArray, sketch);
        const Outcome outcome = import(savePicture("font.png", sketch), "--as font --characters ITq");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const SpriteArt font = lastSprite();
        QCOMPARE(font.characters, u" IQTiqt"_s);
        QCOMPARE(glyphOf(font, u'i'), u"#--/#--/#--/---"_s);
        QCOMPARE(glyphOf(font, u'T'), u"###/.#./.#./---"_s);
        QCOMPARE(glyphOf(font, u'q'), u"---/##-/##-/.#-"_s);
    }

    void aFontForThePhoneLacksNothing() {
        const QString file = savePicture("font.png", "#.###/#..#./#..#.");
        QVERIFY(import(file, "--as font --characters ABC")
                    .errors.contains("3 characters are named, but 2 shapes"));
        QVERIFY(import(file, "--as font --characters AA").errors.contains("named twice"));
        const Pack stock = pack();
        const int menu = *indexOf(stock, AssetKind::Sprite, u"Menu face"_s);
        QCOMPARE(import(file, "--as font --role menu_font --characters IT").status, 0);
        QCOMPARE(lastSprite().characters, stock.sprites[menu].content.characters);
        QCOMPARE(glyphOf(lastSprite(), u'A'), glyphOf(stock.sprites[menu].content, u'A'));
        QCOMPARE(pack().sprites.at(menu).content.role, SpriteRole::SpareFont);

        QCOMPARE(
            runProgram({u"export"_s, u"Menu face"_s, inFolder("out.png"), u"--pack"_s, packPath()}).status,
            0);
        QCOMPARE(import(inFolder("out.png"), "--replace \"Menu face\"").status, 0);
        QCOMPARE(sketchOf(pack().sprites.at(menu).content), sketchOf(stock.sprites[menu].content));
    }

    void aReplacedAssetKeepsItsNameAndUses() {
        const Pack before = pack();
        QVERIFY(
            import(fixturePath(u"scale.rtttl"_s), "--replace tune:1").output.startsWith("Replaced tune:1"));
        QCOMPARE(import(savePicture("a.png", "##../##../..../...#"), "--replace Head").status, 0);
        QCOMPARE(import(fixturePath(u"moss.gpl"_s), "--replace palette:1").status, 0);
        QCOMPARE(import(fixturePath(u"moss.gpl"_s), "--replace Head").status, 1);
        Pack after = pack();
        QVERIFY(after.tunes[1].content.notes != before.tunes[1].content.notes);
        QCOMPARE(after.sprites[0].content.frames[int(Direction::Left)].row(0), u"..##"_s);
        QCOMPARE(after.palettes[1].content.scheme, before.palettes[1].content.scheme);
        after.tunes[1].content = {before.tunes[1].content.tempo, before.tunes[1].content.notes,
                                  after.tunes[1].content.events};
        after.sprites[0].content.frames = before.sprites[0].content.frames;
        after.palettes[1] = {after.palettes[1].name, before.palettes[1].content};
        QVERIFY(after == before);
    }

    void aDropOnAnAssetReplacesItInOneStep() {
        Desk desk({AssetKind::Sprite, 0});
        QVERIFY(desk.document.open(packPath()));
        desk.document.setCurrent({AssetKind::Sprite, 0});
        Desk::settle();
        auto& tree = named<AssetTree>(desk.window, "Assets");
        const QPoint row = tree.visualRect(tree.currentIndex()).center();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(savePicture("art/a.png", "##../##../..../...#"))});
        QDragEnterEvent enter(row, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(row, Qt::CopyAction, &files, Qt::LeftButton, {});
        QTimer user;
        user.callOnTimeout([] {
            if (auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget())) {
                named<QCheckBox>(*dialog, "link").setChecked(true);
                dialog->accept();
            }
        });
        user.start(1);
        QApplication::sendEvent(tree.viewport(), &enter);
        QApplication::sendEvent(tree.viewport(), &drop);
        QTRY_COMPARE(desk.document.history().count(), 1);
        const auto head = desk.document.pack().sprites.first();
        QVERIFY(head.name == u"Head" && head.editorData.link.file == u"art/a.png");
        QCOMPARE(head.content.frames.first().row(3), u"...#"_s);
        QCOMPARE(desk.document.pack().sprites.size(), pack().sprites.size());
    }

    void theDialogShowsTheSourceAndWarnsOfABlankResult() {
        const Document document;
        ImportDialog dialog(*formats::parseFile(fixturePath(u"tagged.aseprite"_s)), u"file"_s, document);
        dialog.show();
        const auto& source = named<SourceView>(dialog, "The file");
        QCOMPARE(source.image().pixel(0, 0), qRgb(0, 0, 0));
        named<QComboBox>(dialog, "tag").setCurrentText(u"Walk"_s);
        QVERIFY(qAlpha(source.image().pixel(0, 0)) == 0 && qAlpha(source.image().pixel(1, 0)) == 255);
        QVERIFY(dialog.fitted()->warning.isEmpty() && !named<QCheckBox>(dialog, "link").isEnabled());
        named<QListWidget>(dialog, "layers").item(0)->setCheckState(Qt::Unchecked);
        QVERIFY(static_cast<theme::Notice&>(named<QWidget>(dialog, "warning")).text().contains(u"blank"));
    }

    void theFormKeepsItsNameAndDarknessWhileAFontLacksItsCharacters() {
        const Document document;
        ImportDialog dialog(*formats::parseFile(savePicture("letters.png", "#.##")), u"file"_s, document);
        dialog.show();
        const auto& name = named<QLineEdit>(dialog, "name");
        const auto& darkness = named<QSlider>(dialog, "threshold");
        const int before = darkness.value();
        named<QComboBox>(dialog, "kind").setCurrentText(u"Font"_s);
        QVERIFY(!dialog.fitted());
        QVERIFY(name.isVisible());
        QCOMPARE(name.text(), u"letters"_s);
        QCOMPARE(darkness.value(), before);
    }

    void aLinkedFileIsFollowedAndLosesNothing() {
        const QString file = savePicture("art/a.png", "#.##");
        QCOMPARE(import(file, "--link --invert --frame-size 2x1").status, 0);
        savePicture("art/a.png", "#..#..");
        Document document;
        const LinkedFiles links(document);
        QSignalSpy notices(&document, &Document::notice);
        const auto shown = [&] { return sketchOf(document.pack().sprites.last().content); };
        const auto lastNotice = [&] {
            return notices.isEmpty() ? QString() : notices.last().first().toString();
        };
        QVERIFY(document.open(packPath()));
        QTRY_COMPARE(shown(), u".# #. ##"_s);
        document.history().undo();
        QVERIFY(writeFile(inFolder("art/other.txt"), "x"));

        // Written in place and caught half way, then deleted with its folder, then saved by renaming.
        QFile half(file);
        QVERIFY(half.open(QIODevice::WriteOnly) && half.write(pngOf(".###").first(40)) > 0 && half.flush());
        QTRY_VERIFY(lastNotice().contains(u"damaged"));
        half.close();
        QVERIFY(QDir(inFolder("art")).removeRecursively());
        QTRY_VERIFY(lastNotice().contains(u"no such file"));
        QCOMPARE(shown(), u".# .."_s);
        QVERIFY(QDir().mkdir(inFolder("art")) && QFile::rename(savePicture("new.png", ".###"), file));
        QTRY_COMPARE(shown(), u"#. .."_s);
        QCOMPARE(document.history().count(), 1);

        QVERIFY(document.save(packPath()) && document.open(packPath()));
        QTRY_VERIFY(links.isIdle());
        QVERIFY(!document.isModified());
    }

    void aLinkNeverLeavesThePacksFolder() {
        SKIP_UNDER_WINE("symbolic links");
        const QString secret = savePicture("../secret.png", "#.#.");
        QVERIFY(import(secret, "--link").errors.contains("in or below the pack's folder"));
        QVERIFY(QFile::link(secret, inFolder("link.png")) && QFile::link(folder_->path(), inFolder("up")));
        QVERIFY(writeFile(inFolder("a.pbm"), "P1 4 1 1 1 1 0") &&
                QFile::link(secret, inFolder("a_mask.pbm")));
        QVERIFY(writeFile(inFolder("../level.ldtkl"),
                          R"({"identifier": "A", "pxWid": 8, "pxHei": 8, "layerInstances":
            [{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "__gridSize": 8, "intGridCsv": [1]}]})"));
        QVERIFY(writeFile(
            inFolder("a.ldtk"),
            R"({"__header__": {"app": "LDtk"}, "jsonVersion": "1.5.3", "defs": {}, "externalLevels": true,
            "levels": [{"identifier": "A", "layerInstances": null, "externalRelPath": "../level.ldtkl"}]})"));
        QCOMPARE(import(inFolder("a.ldtk")).status, 0);
        Pack stranger{.mazes = {{u"A"_s, Maze(), {{u"a.ldtk"_s}}}}};
        for (const QString& file :
             {secret, u"../secret.png"_s, u"link.png"_s, u"up/secret.png"_s, u"a.pbm"_s})
            stranger.sprites += {u"A"_s, {.frames = {Picture(1, 1)}}, {{file}}};
        QVERIFY(writeFile(packPath(), writePack(stranger)));
        Document document;
        const LinkedFiles links(document);
        QVERIFY(document.open(packPath()));
        QTRY_VERIFY(links.isIdle());
        QVERIFY(document.pack().mazes == stranger.mazes);
        QVERIFY(document.pack().sprites.first(4) == stranger.sprites.first(4));
        QCOMPARE(sketchOf(document.pack().sprites.last().content), u"###."_s);
    }

    void aMapFollowsItsTileset() {
        QVERIFY(writeFile(packPath(), writePack({.scripts = {{u"main"_s, {}}}})));
        savePicture("art/tiles.png", "#..#");
        QVERIFY(writeFile(inFolder("cave.tmx"),
                          R"(<map width="2" height="1" tilewidth="2" tileheight="1">
                               <tileset firstgid="1" tilewidth="2" tileheight="1"><image source="art/tiles.png"/></tileset>
                               <layer name="a" width="2" height="1"><data encoding="csv">2,1</data></layer></map>)"));
        QCOMPARE(import(inFolder("cave.tmx"), "--link").status, 0);
        Document document;
        const LinkedFiles links(document);
        QVERIFY(document.open(packPath()));
        QTRY_VERIFY(links.isIdle());
        savePicture("art/tiles.png", "##.#");
        QTRY_COMPARE(sketchOf(document.pack().sprites.last().content), u"## .#"_s);
        QVERIFY(document.pack().sprites.size() == 1 && document.pack().maps.size() == 1);
    }

    void aPalettesColoursStayAsSwatches() {
        QCOMPARE(import(fixturePath(u"moss.pal"_s)).status, 0);
        Desk desk;
        QVERIFY(desk.document.open(packPath()));
        desk.document.setCurrent({AssetKind::Palette, int(pack().palettes.size()) - 1});
        Desk::settle();
        auto& swatches = named<SwatchList>(desk.window, "Swatches");
        QCOMPARE(swatches.count(), 3);
        desk.drag(*swatches.viewport(), {swatches.visualItemRect(swatches.item(1)).center()});
        swatches.findChild<QMenu*>()->actions().at(1)->trigger();
        QCOMPARE(desk.document.chosenPalette().paper, (Colour{0x64, 0x8c, 0x3c}));
    }
};

QTEST_MAIN(ReplacingTest)
#include "replacing_test.moc"
