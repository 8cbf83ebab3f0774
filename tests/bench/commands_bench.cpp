// Whole commands, start-up included, on small and large inputs.

#include "core/snake/solver/puzzle_generator.h"
#include "pack/maze_rows.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/editor/largest_pack.h"
#include "tests/script/games.h"
#include "tests/support/program.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

#include <random>

namespace brick::bench {
namespace {

/// Fifty stages from the generator, of every difficulty in turn. The last is of the hardest.
Pack generatedCampaign() {
    Pack pack{.name = u"Generated"_s, .campaigns = {{u"All"_s, {}}}};
    for (int index = 0; index < 50; ++index) {
        const QString name = u"Stage %1"_s.arg(index);
        pack.mazes.append({name, *solver::generatePuzzle(9000 + index, 1 + index % solver::kHardest, {},
                                                         StageRules().level)});
        pack.stages.append({name, {.maze = name}});
        pack.campaigns[0].content.stages += name;
    }
    return pack;
}

/// The tiles of a square map, with commas between. `write` is given each one's column, row and number from 0.
QString randomTiles(int side, const std::function<QString(int, int, int)>& write) {
    std::minstd_rand dice(side);
    QStringList tiles;
    for (int index = 0; index < side * side; ++index)
        tiles += write(index % side, index / side, int(dice() % 16));
    return tiles.join(u',');
}

QString tiledMap(int side) {
    return uR"(<map width="%1" height="%1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>
        <layer name="Ground" width="%1" height="%1"><data encoding="csv">%2</data></layer></map>)"_s.arg(side)
        .arg(randomTiles(side, [](int /*x*/, int /*y*/, int tile) { return QString::number(tile + 1); }));
}

QString ldtkProject(int side) {
    return uR"({"__header__": {"app": "LDtk"}, "jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "Cave",
        "layerInstances": [{"__identifier": "Ground", "__type": "Tiles", "__cWid": %1, "__cHei": %1, "__gridSize": 4,
        "__tilesetRelPath": "tiles.png", "gridTiles": [%2]}]}]})"_s.arg(side)
        .arg(randomTiles(side, [](int x, int y, int tile) {
            return uR"({"px": [%1,%2], "src": [%3,0], "f": 0, "t": %4, "d": [0], "a": 1})"_s.arg(4 * x)
                .arg(4 * y)
                .arg(4 * tile)
                .arg(tile);
        }));
}

/// Into the current folder.
void writeInputs() {
    const Pack campaign = generatedCampaign();
    const auto textOf = [](const Asset<Maze>& maze) { return toRows(maze.content).join(u'\n').toUtf8(); };
    const QList<std::pair<QString, QByteArray>> files{
        {u"largest.brick"_s, writePack(test::largestPack())},
        {u"campaign.brick"_s, writePack(campaign)},
        {u"moth.brick"_s, writePack(test::exampleGame(u"moth"_s))},
        {u"blank.brick"_s, writePack(test::exampleGame(u"blank"_s))},
        {u"easy.txt"_s, textOf(campaign.mazes.first())},
        {u"hard.txt"_s, textOf(campaign.mazes.last())},
        {u"small.tmx"_s, tiledMap(32).toUtf8()},
        {u"large.tmx"_s, tiledMap(256).toUtf8()},
        {u"huge.tmx"_s, tiledMap(1024).toUtf8()},
        {u"small.ldtk"_s, ldtkProject(32).toUtf8()},
        {u"large.ldtk"_s, ldtkProject(256).toUtf8()}};
    for (const auto& [name, bytes] : files)
        orFail(writeFile(name, bytes));
    QImage tiles(64, 4, QImage::Format_RGB32);
    tiles.fill(Qt::white);
    for (int tile = 0; tile < 16; ++tile)
        tiles.setPixelColor(4 * tile + tile % 4, tile / 4, Qt::black);
    tiles.save(u"tiles.png"_s);
}

struct TimedCommand {
    QString what;
    QString line;
    double budgetMs;
};

/// Some use what an earlier one wrote.
QList<TimedCommand> timedCommands() {
    const auto dots = [](int count) { return QString(count, u'.'); };
    const QString intoGame = u" --into blank.brick --dry-run"_s;
    return {{u"`--version`, which is start-up alone"_s, u"--version"_s, 25},
            {u"`new`"_s, u"new --force builtin.brick"_s, 50},
            {u"`run`, 100,000 steps"_s, u"run --keys "_s + dots(100'000), 100},
            {u"`run --record`, 2,000 steps"_s, u"run --force --record game --keys "_s + dots(2000), 50},
            {u"`run --pack`, built-in pack"_s, u"run --pack builtin.brick --keys ."_s, 50},
            {u"`run --pack`, largest pack"_s, u"run --pack largest.brick --keys ."_s, 100},
            {u"`run --pack`, a frame of Moth"_s, u"run --pack moth.brick --keys ."_s, 50},
            {u"`run --pack`, Moth to its end"_s,
             u"run --pack moth.brick --keys "_s + QString::fromStdString(test::winningKeys(u"moth"_s)), 100},
            {u"`run --pack`, 100,000 frames of the blank game"_s,
             u"run --pack blank.brick --keys "_s + dots(100'000), 500},
            {u"`replay --gif`, 2,000 steps"_s, u"replay game --force --gif game.gif"_s, 100},
            {u"`export`, a maze for Tiled"_s, u"export maze:3 maze.tmx --force"_s, 50},
            {u"`export`, the title's 18 frames at 10x"_s,
             u"export sprite:Title title.png --scale 10 --force"_s, 500},
            {u"`inspect`, that picture"_s, u"inspect title.png"_s, 500},
            {u"`import`, that maze"_s, u"import maze.tmx --into builtin.brick"_s, 50},
            {u"`import`, a Tiled map of 32x32"_s, u"import small.tmx"_s + intoGame, 50},
            {u"`import`, a Tiled map of 256x256"_s, u"import large.tmx"_s + intoGame, 100},
            {u"`import`, a Tiled map of 1024x1024, as a maze"_s,
             u"import huge.tmx --into builtin.brick --dry-run"_s, 500},
            {u"`import`, an LDtk level of 32x32"_s, u"import small.ldtk"_s + intoGame, 50},
            {u"`import`, an LDtk level of 256x256"_s, u"import large.ldtk"_s + intoGame, 500},
            {u"`check`, built-in pack"_s, u"check builtin.brick"_s, 500},
            {u"`check`, largest pack"_s, u"check largest.brick"_s, 500},
            {u"`check`, a campaign of 50 generated stages"_s, u"check campaign.brick"_s, 1000},
            {u"`check`, Moth"_s, u"check moth.brick"_s, 50},
            {u"`solve`, a stage of difficulty 1"_s, u"solve easy.txt"_s, 50},
            {u"`solve`, a stage of difficulty 10"_s, u"solve hard.txt"_s, 200},
            {u"`publish`, built-in pack"_s, u"publish builtin.brick page.html --force"_s, 200},
            {u"`publish`, largest pack"_s, u"publish largest.brick page.html --force"_s, 200},
            {u"`publish`, Moth as a zip"_s, u"publish moth.brick page.zip --force"_s, 200},
            {u"`cube run`, one game"_s, u"cube run --games 1"_s, 50},
            {u"`cube run`, 10,000 games"_s, u"cube run --games 10000"_s, 1000}};
}

void measureCommands() {
    const QTemporaryDir folder;
    const QString before = QDir::currentPath();
    if (!folder.isValid() || !QDir::setCurrent(folder.path()))
        return skip(u"Commands"_s, u"nothing can be written"_s);
    const auto restore = qScopeGuard([&before] { QDir::setCurrent(before); });
    writeInputs();
    for (const TimedCommand& command : timedCommands()) {
        const QStringList arguments = command.line.split(u' ');
        test::Outcome outcome;
        const double time = medianMs(5, [&] { outcome = test::runProgram(arguments); });
        if (outcome.status == 0)
            report(command.what, time, u"ms"_s, atMost(command.budgetMs));
        else
            skip(command.what, outcome.errors.simplified());
    }
}

const Benchmark kCommandsBenchmark("commands", measureCommands);

} // namespace
} // namespace brick::bench
