#include "app/cli/game_options.h"

#include "editor/pack/compiler.h"
#include "editor/pack/maze_rows.h"
#include "editor/pack/pack_reader.h"
#include "support/bytes.h"

namespace brick::app {
namespace {

struct GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)
};

/// "Snake II" is typed as snake2.
QString modeKey(QString name) {
    if (name.endsWith(u" II"))
        name = name.chopped(3) + u'2';
    return name.removeIf([](QChar character) { return character.isSpace(); }).toLower();
}

Maze chosenMaze(const Invocation& invocation, const PackView& pack) {
    const QString maze = invocation.text(u"maze"_qs);
    bool isIndex = false;
    maze.toLongLong(&isIndex);
    if (isIndex)
        return pack.maze(int(invocation.number(u"maze"_qs, 0, pack.count(AssetKind::Maze) - 1)));
    return orFail(editor::readMazeFile(maze));
}

} // namespace

CompiledPack loadPack(const QString& path) {
    if (path.isEmpty())
        return {};
    const editor::ReadPack read = orFail(editor::readPackFile(path));
    if (!read.damage.isEmpty())
        fail(read.damage.first());
    return *CompiledPack::open(orFail(editor::compile(read.pack)));
}

void addStartOption(Invocation& invocation) {
    invocation.addOption(u"start"_qs, u"title|menu|demo"_qs, GameOptions::tr("The screen to start on."),
                         u"title"_qs);
}

snake::Page chosenStart(const Invocation& invocation) {
    constexpr std::array kStarts{snake::Page::Title, snake::Page::MainMenu, snake::Page::Demo};
    return kStarts[invocation.choice(u"start"_qs, {u"title"_qs, u"menu"_qs, u"demo"_qs})];
}

void addPackOption(Invocation& invocation) {
    invocation.addOption(u"pack"_qs, GameOptions::tr("FILE"),
                         GameOptions::tr("A pack to use in place of the built-in one."));
}

void addModeOptions(Invocation& invocation) {
    addPackOption(invocation);
    invocation.addOption(
        u"mode"_qs, GameOptions::tr("NAME"),
        GameOptions::tr("snake2 (the default), arcade, classic, circuit, or a mode of the pack."));
}

CompiledPack chosenPack(const Invocation& invocation) {
    return loadPack(invocation.text(u"pack"_qs));
}

Rules chosenMode(const Invocation& invocation, const PackView& pack) {
    QStringList keys;
    for (int index = 0; index < pack.count(AssetKind::Mode); ++index)
        keys += modeKey(toQString(pack.nameOf(AssetKind::Mode, index)));
    const bool isGiven = invocation.has(u"mode"_qs);
    const qsizetype index = keys.indexOf(isGiven ? modeKey(invocation.text(u"mode"_qs)) : u"snake2"_qs);
    if (index >= 0)
        return pack.mode(int(index));
    return pack.mode(isGiven ? invocation.choice(u"mode"_qs, keys) : 0);
}

void addGameOptions(Invocation& invocation) {
    addModeOptions(invocation);
    invocation.addOption(u"maze"_qs, GameOptions::tr("N|FILE"),
                         GameOptions::tr("A maze of the pack, from 0 (the default), or a maze file."),
                         u"0"_qs);
    invocation.addOption(u"level"_qs, u"1-9"_qs, GameOptions::tr("The level. The default is 7."),
                         QString::number(kDefaultLevel));
    invocation.addOption(u"seed"_qs, u"N"_qs,
                         GameOptions::tr("The first state of the dice. The default is 1."), u"1"_qs);
}

snake::Setup chosenSetup(const Invocation& invocation, const PackView& pack) {
    return {.rules = chosenMode(invocation, pack),
            .maze = chosenMaze(invocation, pack),
            .level = std::uint8_t(invocation.number(u"level"_qs, 1, kLevelCount)),
            .seed =
                std::uint32_t(invocation.number(u"seed"_qs, 0, std::numeric_limits<std::uint32_t>::max()))};
}

} // namespace brick::app
