#include "app/cli/game_options.h"

#include "pack/compile_pack.h"
#include "pack/maze_rows.h"
#include "pack/pack_reader.h"
#include "support/bytes.h"
#include "support/literals.h"

namespace brick::app {
namespace {

struct GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)
};

QString squeezed(QString name) {
    return name.removeIf([](QChar character) { return character.isSpace(); }).toLower();
}

/// From the strictest to the loosest, in which "Snake II" is snake2.
constexpr std::array<QString (*)(QString), 3> kModeSpellings{
    [](QString name) { return name; }, squeezed,
    [](QString name) { return squeezed(name.endsWith(u" II") ? name.chopped(3) + u'2' : std::move(name)); }};

Maze chosenMaze(const Invocation& invocation, const PackView& pack) {
    const QString maze = invocation.text(u"maze"_s);
    bool isIndex = false;
    maze.toLongLong(&isIndex);
    if (isIndex)
        return pack.maze(int(invocation.number(u"maze"_s, 0, pack.count(AssetKind::Maze) - 1)));
    return orFail(readMazeFile(maze));
}

} // namespace

CompiledPack loadPack(const QString& path) {
    if (path.isEmpty())
        return {};
    const ReadPack read = orFail(readPackFile(path));
    if (!read.damage.isEmpty())
        fail(read.damage.first());
    return orFail(compilePack(read.pack));
}

QStringList assetNames(const PackView& pack, AssetKind kind) {
    QStringList names;
    for (int index = 0; index < pack.count(kind); ++index)
        names += toQString(pack.nameOf(kind, index));
    return names;
}

std::uint32_t chosenSeed(const Invocation& invocation) {
    return std::uint32_t(invocation.number(u"seed"_s, 0, std::numeric_limits<std::uint32_t>::max()));
}

void addStartOption(Invocation& invocation) {
    invocation.addOption(u"start"_s, u"title|menu|demo"_s, GameOptions::tr("The screen to start on."),
                         u"title"_s);
}

snake::Page chosenStart(const Invocation& invocation) {
    constexpr std::array kStarts{snake::Page::Title, snake::Page::MainMenu, snake::Page::Demo};
    return kStarts[invocation.choice(u"start"_s, {u"title"_s, u"menu"_s, u"demo"_s})];
}

void addPackOption(Invocation& invocation) {
    invocation.addOption(u"pack"_s, GameOptions::tr("FILE"),
                         GameOptions::tr("A pack to use in place of the built-in one."));
}

void addModeOptions(Invocation& invocation) {
    addPackOption(invocation);
    invocation.addOption(
        u"mode"_s, GameOptions::tr("NAME"),
        GameOptions::tr("snake2 (the default), arcade, classic, circuit, or a mode of the pack."));
}

CompiledPack chosenPack(const Invocation& invocation) {
    return loadPack(invocation.text(u"pack"_s));
}

Rules chosenMode(const Invocation& invocation, const PackView& pack) {
    QStringList names = assetNames(pack, AssetKind::Mode);
    const bool isGiven = invocation.has(u"mode"_s);
    const QString wanted = isGiven ? invocation.text(u"mode"_s) : u"snake2"_s;
    // The closest spelling wins, so that "Level 2" is never taken for "Level II".
    for (const auto spell : kModeSpellings)
        for (int index = 0; index < names.size(); ++index)
            if (spell(names[index]) == spell(wanted))
                return pack.mode(index);
    std::ranges::transform(names, names.begin(), kModeSpellings.back());
    return pack.mode(isGiven ? invocation.choice(u"mode"_s, names) : 0);
}

void addGameOptions(Invocation& invocation) {
    addModeOptions(invocation);
    invocation.addOption(u"maze"_s, GameOptions::tr("N|FILE"),
                         GameOptions::tr("A maze of the pack, from 0 (the default), or a maze file."),
                         u"0"_s);
    invocation.addOption(u"level"_s, u"1-9"_s, GameOptions::tr("The level. The default is 7."),
                         QString::number(kDefaultLevel));
    invocation.addOption(u"seed"_s, u"N"_s, GameOptions::tr("The first state of the dice. The default is 1."),
                         u"1"_s);
}

snake::Setup chosenSetup(const Invocation& invocation, const PackView& pack) {
    return {.rules = chosenMode(invocation, pack),
            .maze = chosenMaze(invocation, pack),
            .level = std::uint8_t(invocation.number(u"level"_s, 1, kLevelCount)),
            .seed = chosenSeed(invocation)};
}

} // namespace brick::app
