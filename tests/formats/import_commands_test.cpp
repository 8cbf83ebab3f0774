// inspect, import and export, through the real executable.

#include "pack/pack_reader.h"
#include "support/literals.h"
#include "tests/formats/samples.h"
#include "tests/support/program.h"
#include "tests/support/wine.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using test::fixturePath;
using test::runProgram;

class ImportCommandsTest : public QObject {
    Q_OBJECT

    QString scratch(const char* name) const { return folder_->filePath(QString::fromUtf8(name)); }
    QString packPath() const { return scratch("my pâck.brick"); }
    Pack pack() const { return readPackFile(packPath())->pack; }
    static QByteArray bytesOf(const QString& path) { return *readFile(path, 1 << 24); }

    test::Outcome import(const QString& path, const QString& options = {}) const {
        return runProgram(QStringList{u"import"_s, path, u"--into"_s, packPath()} +
                          QProcess::splitCommand(options));
    }
    test::Outcome exportTo(const QString& asset, const char* name, const QString& options = {}) const {
        return runProgram(QStringList{u"export"_s, asset, scratch(name), u"--pack"_s, packPath()} +
                          QProcess::splitCommand(options));
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() {
        folder_.emplace();
        QCOMPARE(runProgram({u"new"_s, packPath()}).status, 0);
    }

    void inspectsEachKind() {
        const auto inspect = [](const char* name) {
            return runProgram({u"inspect"_s, fixturePath(QString::fromLatin1(name))}).jsonLines().value(0);
        };
        QCOMPARE(
            inspect("hook.pbm"),
            QJsonObject({{"format", "pbm"}, {"width", 3}, {"height", 2}, {"frames", 1}, {"dark_pixels", 3}}));
        QCOMPARE(inspect("moss.pal").value(u"colors").toArray(),
                 QJsonArray({"#102008", "#648c3c", "#c8e6aa"}));
        QCOMPARE(inspect("scale.rtttl")[u"tunes"], 2);
        QCOMPARE(inspect("scale.rtttl").value(u"notes")[2].toArray(), QJsonArray({QJsonValue(), 125}));
        QCOMPARE(inspect("infinite.tmj").value(u"rows").toArray(), QJsonArray({"#...", "...#"}));
    }

    void everyFileIsAddedAndNothingElseChanges() {
        for (const QString& name : QDir(fixturePath({})).entryList(QDir::Files)) {
            const Pack before = pack();
            const test::Outcome outcome = import(fixturePath(name));
            QVERIFY2(outcome.status == 0 && outcome.output.startsWith("Added "),
                     qPrintable(name + outcome.errors));
            Pack after = pack();
            QVERIFY(after != before);
            forEachList(after, [&](AssetKind kind, auto& assets) { assets.resize(countOf(before, kind)); });
            QVERIFY(after == before);
        }
    }

    void takesTheDialogsOptions() {
        QCOMPARE(import(fixturePath(u"hook.pbm"_s), u"--invert --frame-size 3x1 --name Bars"_s).status, 0);
        QCOMPARE(pack().sprites.last().name, u"Bars"_s);
        QCOMPARE(test::sketchOf(pack().sprites.last().content), u"..# ##."_s);

        const test::Outcome bass = import(fixturePath(u"band.mid"_s), u"--track bass --event eat"_s);
        QVERIFY(bass.output.contains("Transposed by +24"));
        QVERIFY(pack().tunes.last().content.events.contains(TuneEvent::Eat));

        QCOMPARE(import(fixturePath(u"infinite.tmx"_s), u"--layers Sketch --offset 2,0"_s).status, 0);
        QCOMPARE(pack().mazes.last().content.walls.words.front(), 4U);
    }

    void aFailureLeavesThePackAsItWas() {
        const QByteArray before = bytesOf(packPath());
        QVERIFY(writeFile(scratch("bad.txt"), "x:d=4:c,8q"));
        const test::Outcome bad = import(scratch("bad.txt"));
        QCOMPARE(bad.status, 1);
        QVERIFY(bad.errors.contains(u"bad.txt: line 1, column 9: '8q' is not a note"));
        QCOMPARE(import(fixturePath(u"hook.pbm"_s), u"--frame-size big"_s).status, 2);
        QCOMPARE(import(fixturePath(u"hook.pbm"_s), u"--track 1"_s).status, 2);
        QCOMPARE(import(fixturePath(u"band.mid"_s), u"--track 9"_s).status, 1);
        QCOMPARE(import(fixturePath(u"band.mid"_s), u"--dry-run"_s).status, 0);
        QCOMPARE(bytesOf(packPath()), before);
    }

    void aDamagedPackIsNotSavedOver() {
        const QByteArray damaged = bytesOf(packPath()).replace("\"role\": \"food\"", "\"role\": \"fodder\"");
        QVERIFY(writeFile(packPath(), damaged));
        QCOMPARE(import(fixturePath(u"room.txt"_s)).status, 1);
        QCOMPARE(bytesOf(packPath()), damaged);
    }

    void importsAtOnceAllArrive() {
        const qsizetype before = pack().mazes.size();
        // Half of them name the pack in another way.
        const QString alias = kIsWindows ? packPath().toUpper() : scratch("link.brick");
        QVERIFY(kIsWindows || QFile::link(packPath(), alias));
        QVERIFY(writeFile(packPath() + u".lock"_s, "mine"));
        std::array<QProcess, 20> imports;
        for (std::size_t index = 0; index < imports.size(); ++index)
            imports[index].start(test::programPath(), {u"import"_s, fixturePath(u"room.txt"_s), u"--into"_s,
                                                       index % 2 == 0 ? packPath() : alias});
        // On a busy machine one may give up waiting, and must then say so.
        qsizetype added = 0;
        for (QProcess& process : imports) {
            QVERIFY(process.waitForFinished(120'000));
            added += int(process.exitCode() == 0);
        }
        QVERIFY(added > 1);
        QCOMPARE(pack().mazes.size(), before + added);
        QCOMPARE(bytesOf(packPath() + u".lock"_s), "mine");
    }

    void anIndexGoesBeforeANameThatIsANumber() {
        QCOMPARE(import(fixturePath(u"room.txt"_s), u"--name 1"_s).status, 0);
        QCOMPARE(exportTo(u"maze:1"_s, "index.txt").status, 0);
        QCOMPARE(exportTo(u"1"_s, "name.txt").status, 0);
        QVERIFY(bytesOf(scratch("index.txt")).startsWith("##"));
        QVERIFY(bytesOf(scratch("name.txt")).startsWith(".."));
    }

    void exportWritesOnlyThePictureToStandardOutput() {
        const test::Outcome outcome = runProgram({u"export"_s, u"food"_s, u"-"_s, u"--format"_s, u"xbm"_s});
        QVERIFY(outcome.output.startsWith("#define") && outcome.output.endsWith("};\n"));
        QVERIFY(outcome.errors.contains(u"Transparency was left out"));
    }

    void exportNeverOverwritesUnasked() {
        for (const char* name : {"food.pbm", "food_mask.pbm"}) {
            QVERIFY(writeFile(scratch(name), "mine"));
            QCOMPARE(exportTo(u"food"_s, "food.pbm").status, 1);
            QCOMPARE(bytesOf(scratch(name)), "mine");
            QVERIFY(QFile::remove(scratch(name)));
        }
        QVERIFY(writeFile(scratch("food.pbm"), "mine"));
        QCOMPARE(exportTo(u"food"_s, "food.pbm", u"--force"_s).status, 0);
        QVERIFY(bytesOf(scratch("food.pbm")).startsWith("P4"));
    }

    void exportNamesWhatItNeeds() {
        QVERIFY(exportTo(u"Fireworks"_s, "a.png").errors.contains(u"say one of sprite:"));
        QCOMPARE(exportTo(u"maze:1"_s, "a.wav").status, 2);
        QCOMPARE(exportTo(u"sprite:fireworks"_s, "a.png", u"--frame 1 --scale 3"_s).status, 0);
        QCOMPARE(QImage(scratch("a.png")).width() % 3, 0);
    }

    void tiledDrawsOurMap() {
        SKIP_UNDER_WINE("Tiled");
        QCOMPARE(exportTo(u"maze:3"_s, "maze.tmx").status, 0);
        QCOMPARE(
            QProcess::execute(u"tmxrasterizer"_s, {u"--tilesize"_s, u"1"_s, u"--hide-layer"_s, u"Snake"_s,
                                                   scratch("maze.tmx"), scratch("drawn.png")}),
            0);
        const QImage drawn(scratch("drawn.png"));
        QCOMPARE(drawn.size(), QSize(kBoardWidth, kBoardHeight));
        const CellSet walls = pack().mazes[3].content.walls;
        for (int index = 0; index < kCellCount; ++index) {
            const Cell cell = Cell::number(index);
            QCOMPARE(drawn.pixel(cell.x(), cell.y()) == 0xff0f2808, walls.contains(cell));
        }
    }
};

QTEST_GUILESS_MAIN(ImportCommandsTest)
#include "import_commands_test.moc"
