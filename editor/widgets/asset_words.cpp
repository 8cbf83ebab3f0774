#include "editor/widgets/asset_words.h"

#include <QCoreApplication>

namespace brick::editor {
namespace {

class AssetWords {
    Q_DECLARE_TR_FUNCTIONS(AssetWords)

public:
    static auto kinds() {
        return std::to_array<KindWords>({{tr("Pack")},
                                         {tr("Maze"), tr("Mazes"), tr("Add maze")},
                                         {tr("Sprite"), tr("Sprites"), tr("Add sprite")},
                                         {tr("Palette"), tr("Palettes"), tr("Add palette")},
                                         {tr("Tune"), tr("Tunes"), tr("Add tune")},
                                         {tr("Mode"), tr("Modes"), tr("Add mode")},
                                         {tr("Personality"), tr("Personalities"), tr("Add personality")},
                                         {tr("Cube"), tr("Cubes"), tr("Add cube")},
                                         {tr("Stage"), tr("Stages"), tr("Add stage")},
                                         {tr("Campaign"), tr("Campaigns"), tr("Add campaign")},
                                         {tr("Script"), tr("Scripts"), tr("Add script")},
                                         {tr("Map"), tr("Maps"), tr("Add map")}});
    }

    static auto roles() {
        return std::array{
            tr("Spare"),           tr("Head"),         tr("Open head"),  tr("Tail"),        tr("Body"),
            tr("Fat body"),        tr("Corner"),       tr("Fat corner"), tr("Food"),        tr("Creature"),
            tr("Packet"),          tr("Wall post"),    tr("Wall arm"),   tr("Deadly edge"), tr("Title"),
            tr("Fireworks"),       tr("Score font"),   tr("Menu font"),  tr("Large font"),  tr("Placed food"),
            tr("Open exit"),       tr("Shut exit"),    tr("Key"),        tr("Door"),        tr("Open door"),
            tr("Portal A"),        tr("Portal B"),     tr("Portal C"),   tr("One way"),     tr("Shutter"),
            tr("Closing shutter"), tr("Open shutter"), tr("Patroller"),  tr("Icons"),       tr("Stars"),
            tr("Spare font")};
    }

    static auto events() {
        return std::array{tr("Title screen"),
                          tr("Key click"),
                          tr("Confirmation"),
                          tr("Music in play"),
                          tr("Eating"),
                          tr("Eating a bonus"),
                          tr("Crash"),
                          tr("Win"),
                          tr("New record"),
                          tr("Taking a key"),
                          tr("Doors opening"),
                          tr("Portal"),
                          tr("One-way cell"),
                          tr("Shutter warning"),
                          tr("Patroller nearby"),
                          tr("Exit opening")};
    }
};

static_assert(std::tuple_size_v<decltype(AssetWords::kinds())> == kAssetKindCount);
static_assert(std::tuple_size_v<decltype(AssetWords::roles())> == kSpriteRoleCount);
static_assert(std::tuple_size_v<decltype(AssetWords::events())> == kTuneEventCount);

} // namespace

KindWords wordsFor(AssetKind kind) {
    static const auto kinds = AssetWords::kinds();
    return kinds[int(kind)];
}

QString labelOf(SpriteRole role) {
    static const auto roles = AssetWords::roles();
    return roles[int(role)];
}

QString labelOf(TuneEvent event) {
    static const auto events = AssetWords::events();
    return events[int(event)];
}

QString sizeText(const CompiledPack& pack) {
    return AssetWords::tr("%1 of %2 KB")
        .arg((pack.image().size() + 1023) / 1024)
        .arg(limits::kImageBytes / 1024);
}

} // namespace brick::editor
