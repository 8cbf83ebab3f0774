#include "core/pack/board.h"
#include "editor/maze/maze_generator.h"
#include "pack/checks/maze_checks.h"
#include "pack/compile_pack.h"
#include "pack/maze_rows.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/editor/any_pack.h"
#include "tests/editor/largest_pack.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class PackFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Pack builtin_ = decompile(openBuiltinPack());
    const QByteArray text_ = writePack(builtin_);

    /// The built-in pack's text, with the first `from` after `landmark` replaced.
    QByteArray broken(const char* landmark, const char* from, const char* to) const {
        return QByteArray(text_).replace(text_.indexOf(from, text_.indexOf(landmark)), qstrlen(from), to);
    }

    Outcome check(const QByteArray& bytes, const QStringList& options = {}) const {
        const QString path = folder_.filePath(u"año 1.txt"_s);
        return writeFile(path, bytes) ? runProgram(QStringList{u"check"_s, path} + options) : Outcome();
    }

    static QByteArray mazeText(const QStringList& top) {
        return (top + QStringList(kBoardHeight - top.size(), QString(kBoardWidth, u'.')))
            .join(u'\n')
            .toUtf8();
    }

private slots:
    void anyPackSurvivesTextAndImage() {
        QVERIFY(holds([] {
            const Pack pack = anyPack();
            const QByteArray text = writePack(pack);
            const auto read = readPack(text);
            RC_ASSERT(read && read->damage.isEmpty() && read->pack == pack);
            RC_ASSERT(bool(writePack(read->pack) == text));
            const auto compiled = CompiledPack::open(*compile(pack));
            RC_ASSERT(compiled && decompile(compiled->view()) == pack);
        }));
    }

    void shippedPacksAreCanonicalAndClean() {
        const QFileInfoList examples = QDir(sourcePath(u"examples/packs"_s)).entryInfoList({u"*.brick"_s});
        QCOMPARE(examples.size(), 2);
        for (const QFileInfo& file :
             examples + QFileInfoList{QFileInfo(sourcePath(u"resources/builtin.brick"_s))}) {
            const QByteArray bytes = *readFile(file.filePath(), kLargestPackFile);
            QVERIFY2(writePack(readPack(bytes)->pack) == bytes, qPrintable(file.fileName()));
            QCOMPARE(runProgram({u"check"_s, file.filePath()}).status, 0);
        }
    }

    void versionOneStillOpens() {
        const auto read = readPackFile(sourcePath(u"tests/fixtures/pack-v1.brick"_s));
        QVERIFY(read && read->damage.isEmpty());
        const Pack& pack = read->pack;
        QCOMPARE(pack.mazes.at(0).content.start, Cell::at(8, 4));
        QCOMPARE(pack.sprites.at(0).content.frames.at(int(Direction::Left)).row(1), u"4.##"_s);
        QCOMPARE(pack.palettes.at(0).content.ink, (Colour{0x20, 0x10, 0x40}));
        QCOMPARE(pack.tunes.at(0).content.notes, (QList<Note>{{70, 120}, {kRest, 60}, {85, 480}}));
        QCOMPARE(pack.modes.at(0).content.edges, Edges::Deadly);
        QCOMPARE(pack.personalities.at(0).content.whim, 90);
    }

    void textAsOtherSystemsSaveItReadsTheSame() {
        QVERIFY(readPack("\xef\xbb\xbf" + QByteArray(text_).replace("\n", "\r\n"))->pack == builtin_);
        QCOMPARE(readPack(broken("", "No maze", "An\u0303o"))->pack.mazes.at(0).name, u"A\u00f1o"_s);
        const Maze maze = builtin_.mazes.at(3).content;
        QCOMPARE(*mazeFromText(u"My maze\r\n\r\n\t"_s + toRows(maze).join(u" \r\n\t").toUpper()), maze);
    }

    void aNewerVersionIsRefusedByName() {
        const QByteArray newer = broken("", "\"version\": 2", "\"version\": 7");
        for (const QByteArray& bytes : {newer, newer.chopped(200)})
            QVERIFY(readPack(bytes).problem().cause.contains(u"version 7"));
    }

    void damageCostsOnlyItsOwnAsset_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("bad cell") << QByteArray("....") << QByteArray("..z.");
        QTest::newRow("no comma") << QByteArray("\",") << QByteArray("\"");
        QTest::newRow("no quote") << QByteArray(".\",") << QByteArray(".,");
        QTest::newRow("no bracket") << QByteArray("]") << QByteArray();
        QTest::newRow("no brace") << QByteArray("}") << QByteArray();
        QTest::newRow("stray brace") << QByteArray("[") << QByteArray("[}");
        QTest::newRow("stray opening") << QByteArray("[") << QByteArray("[{");
    }
    void damageCostsOnlyItsOwnAsset() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const auto read = readPack(broken("\"Maze 2\"", from, to));
        QVERIFY(read);
        Pack rest = builtin_;
        rest.mazes.removeAt(2);
        QVERIFY(read->pack == rest);
        QCOMPARE(read->damage.size(), 1);
        const QString place = read->damage.first().place;
        QVERIFY2(place.contains(u"\"Maze 2\"") && (place.contains(u"line ") || place.contains(u"row ")),
                 qPrintable(place));
    }

    void anySlipCostsAtMostOneAssetAndIsReported() {
        const qsizetype firstAsset = text_.indexOf('{', 1);
        QVERIFY(holds([&] {
            const qsizetype near = anyFrom(int(firstAsset), int(text_.size()) - 3);
            const qsizetype at = text_.indexOf("{}[]\",:"[anyFrom(0, 6)], near);
            // The key of a list says what all its assets are.
            RC_PRE(at >= 0 && !text_.mid(text_.lastIndexOf('\n', at), 4).endsWith('"'));
            const auto read = readPack(QByteArray(text_).remove(at, 1));
            RC_ASSERT(read && !read->damage.isEmpty());
            int lost = 0;
            for (int kind = 1; kind < kAssetKindCount; ++kind)
                lost += countOf(builtin_, AssetKind(kind)) - countOf(read->pack, AssetKind(kind));
            RC_ASSERT(lost <= 1);
        }));
    }

    void whatSavingWouldLoseIsDamage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("list twice") << broken("", "\"mazes\"", R"("mazes": [], "mazes")")
                                    << u"\"mazes\" is repeated"_s;
        QTest::newRow("deep key twice")
            << broken("\"strips\"", "\"rows\"", R"("rows": [], "r\u006fws")") << u"\"rows\" is repeated"_s;
        QTest::newRow("key twice, after escapes")
            << broken("", R"("name": "No maze")", R"("name": "a\":{\\", "name": "No maze")")
            << u"\"name\" is repeated"_s;
        QTest::newRow("frames out of step") << broken("\"spare\"", "## --", "# #--") << u"does not match"_s;
        QTest::newRow("frames run together")
            << broken("\"spare\"", "..#### ##", "..#######") << u"does not match"_s;
        QTest::newRow("Latin-1") << broken("", "No maze", "Ni\xf1o") << u"line 8: the text is not UTF-8"_s;
        QTest::newRow("half a character") << broken("", "No maze", R"(\ud83d)") << u"a name of"_s;
        QTest::newRow("unknown keys")
            << broken("", "\"mazes\"", R"("a": 1, "b": 2, "mazes")") << u"\"b\": this key"_s;
    }
    void whatSavingWouldLoseIsDamage() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY(readPack(bytes)->pack.tunes == builtin_.tunes);
        const Outcome outcome = check(bytes);
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    }

    void anySpacePartsFrames() {
        for (const char* parted : {"##\\t--", "##   --"})
            QVERIFY(readPack(broken("\"spare\"", "## --", parted))->pack == builtin_);
    }

    void aNameIsCountedInCharacters() {
        const QString longest = u"🐍"_s.repeated(limits::kNameLength);
        Pack pack{.name = longest, .author = longest};
        append(pack, longest + u"🐍"_s, Maze());
        append(pack, longest, Maze());
        QCOMPARE(pack.mazes.at(0).name, longest);
        QCOMPARE(pack.mazes.at(1).name, u"🐍"_s.repeated(38) + u" 2"_s);
        const auto read = readPack(writePack(pack));
        QVERIFY(read && read->damage.isEmpty() && decompile(compilePack(read->pack)->view()) == pack);
        pack.name += u'a';
        QVERIFY(!compile(pack));
    }

    void aReplayIsCalledOne() {
        const QByteArray replay = R"({"format": "brickphone-replay", "version": 1, "keys": [1, 2, 3]})";
        QVERIFY(check(replay).errors.contains(u"a replay, not a pack"));
        QVERIFY(check(replay.chopped(9)).errors.contains(u"damaged replay"));
    }

    void aTruncatedFileKeepsWhatCameBefore() {
        const auto read = readPack(text_.left(text_.indexOf("\"Amber\"") + 30));
        QVERIFY(read->pack.sprites == builtin_.sprites && read->pack.palettes == builtin_.palettes.mid(0, 2));
        QVERIFY(read->damage.first().cause.contains(u"ends early"));
        QVERIFY(read->damage.at(1).place.contains(u"Amber"));
    }

    void aBrokenPackOpensHoweverItsNamesNest() {
        const auto read = readPack(broken(
            "\"mazes\"", "[", "[{" + QByteArray(R"("name":"a","x":{"name":"b"},)").repeated(99) + "},"));
        QCOMPARE(read->pack.mazes.size(), builtin_.mazes.size());
        QVERIFY(!read->damage.isEmpty());
    }

    void aFileOfEndlessValuesIsRefused() {
        const auto read =
            readPack(broken("\"mazes\"", "[", "[" + QByteArray("[0],").repeated(kMostPackValues / 2)));
        QVERIFY(!read && read.problem().cause.contains(u"values"));
    }

    void theLargestPackFitsAndOneMoreFrameDoesNot() {
        Pack pack = largestPack();
        QVERIFY(readPack(writePack(pack))->pack == pack);
        QVERIFY(compile(pack)->size() > limits::kImageBytes - 1024);
        pack.sprites.last().content.frames += Picture(Canvas::kWidth, Canvas::kHeight);
        QVERIFY(compile(pack).problem().cause.contains(u"120 KB"));
    }

    void generatedMazesAreSymmetricAndValid() {
        QVERIFY(holds([] {
            const MazeRecipe recipe{std::uint32_t(anyFrom(0, 99999)), anyFrom(5, MazeRecipe::kDensest),
                                    Symmetry(anyFrom(0, 2))};
            const Maze maze = generateMaze(recipe);
            RC_ASSERT(maze == generateMaze(recipe) &&
                      Board(maze, Edges::Deadly).size() + maze.walls.size() == kCellCount);
            RC_ASSERT(findingsOf(maze, {}).isEmpty());
            RC_ASSERT(maze.walls.size() >= kCellCount * std::min(recipe.density, 20) / 100 - 8);
            maze.walls.forEach([&](Cell wall) {
                const int y = recipe.symmetry == Symmetry::Mirror ? wall.y() : kBoardHeight - 1 - wall.y();
                RC_ASSERT(maze.walls.contains(Cell::at(kBoardWidth - 1 - wall.x(), y)));
            });
        }));
    }

    void checkJudgesAMazeUnderTheModesEdges() {
        const QByteArray maze = mazeText({u".#.#................"_s, u"##.#.......>........"_s});
        const Outcome wrapped = check(maze, {u"--json"_s});
        QCOMPARE(wrapped.status, 0);
        QCOMPARE(wrapped.jsonLines().at(0).value(u"unreachable"), QJsonArray());
        QCOMPARE(wrapped.jsonLines().at(0).value(u"dead_ends"), QJsonArray());
        const QJsonObject walled = check(maze, {u"--json"_s, u"--mode"_s, u"classic"_s}).jsonLines().at(0);
        QCOMPARE(walled[u"unreachable"].toArray().toVariantList(),
                 QVariantList{QVariant(QVariantList{0, 0})});
        QCOMPARE(walled[u"dead_ends"].toArray().toVariantList(), QVariantList{QVariant(QVariantList{2, 0})});
        QCOMPARE(walled[u"warnings"].toArray().size(), 2);
    }

    void aSnakeThatWrapsOnToItsTailIsWarnedOf() {
        QVERIFY(findingsOf(Maze(), {.startLength = kBoardWidth}).isEmpty());
        QVERIFY(findingsOf(Maze(), {.edges = Edges::Deadly, .startLength = kBoardWidth + 1}).isEmpty());
        const Finding finding = findingsOf(Maze(), {.startLength = kBoardWidth + 1}).value(0);
        QVERIFY(finding.severity == Severity::Warning && finding.text.contains(u"hits the tail"));
    }

    void checkFailsOnErrorsAndNamesThem() {
        const Outcome blocked = check(mazeText({u"........>#.........."_s}));
        QVERIFY(blocked.status == 1 && blocked.errors.contains(u"start is blocked"));
        QVERIFY(check("Ni\xf1o\n" + mazeText({u">"_s + QString(19, u'.')})).errors.contains(u"not UTF-8"));
        const Outcome slip = check(mazeText({u"........>..z........"_s}), {u"--json"_s});
        QVERIFY(slip.status == 1 && slip.errors.contains(u"line 1, column 12"));
        QCOMPARE(slip.jsonLines().at(0).value(u"errors").toArray().size(), 1);
        const Outcome damaged = check(broken("\"Amber\"", "#", "?"));
        QVERIFY(damaged.status == 1 && damaged.errors.contains(u"año 1.txt: palettes[2] \"Amber\", \"ink\""));
    }
};

QTEST_GUILESS_MAIN(PackFileTest)
#include "pack_file_test.moc"
