#pragma once

// A pack as the editor holds it. It is a value, and copies share what has not changed.

#include "core/pack/pack_view.h"
#include "pack/game_assets.h"
#include "pack/picture.h"

#include <QStringList>

namespace brick {

/// Another program's file, which the editor imports again whenever it changes.
struct Link {
    /// From the pack's folder. Empty if there is no link.
    QString file;
    /// Those of the `import` command, such as "--shading=dither".
    QStringList options;
    /// Of what was last imported, so that a change made while the editor was closed is seen.
    QString hash;

    friend bool operator==(const Link&, const Link&) = default;
};

/// What only the editor uses. It is in the text, and not in the image.
struct EditorData {
    Link link;
    /// For a palette: the colours of the file that it came from.
    QList<Colour> swatches;

    friend bool operator==(const EditorData&, const EditorData&) = default;
};
// GCC 12 crashes if it first has to work these out for the default value in Asset.
static_assert(std::is_nothrow_default_constructible_v<EditorData> &&
              std::is_nothrow_destructible_v<EditorData>);

inline constexpr int kMostSwatches = 256;

template <class Content>
struct Asset {
    QString name;
    Content content;
    EditorData editorData;

    friend bool operator==(const Asset&, const Asset&) = default;
};

struct SpriteArt {
    SpriteRole role = SpriteRole::Spare;
    /// All of one size, which fitsRole().
    QList<Picture> frames;
    /// For a font, each frame's character, in rising order. A glyph ends at its last opaque column.
    QString characters;
    /// In milliseconds, one for each frame, if the role canBeTimed(). With none, the game sets the pace.
    QList<int> frameTimes;

    friend bool operator==(const SpriteArt&, const SpriteArt&) = default;
};

struct Melody {
    int tempo = 120;
    QList<Note> notes;
    /// The game events that play it, unless an earlier tune claims them.
    TuneEvents events;

    Tune tune() const { return {{notes.constData(), std::size_t(notes.size())}, std::uint16_t(tempo)}; }

    friend bool operator==(const Melody&, const Melody&) = default;
};

using Card = BasicCard<QString>;
using Stage = BasicStage<QString>;
using Campaign = BasicCampaign<QString, QStringList>;

/// A stage or a campaign: rules, and texts.
template <class Content>
concept HasTexts = std::same_as<Content, Stage> || std::same_as<Content, Campaign>;

template <class Content>
using Assets = QList<Asset<Content>>;

struct Pack {
    QString name;
    QString author;
    Assets<Maze> mazes;
    Assets<SpriteArt> sprites;
    Assets<Palette> palettes;
    Assets<Melody> tunes;
    Assets<Rules> modes;
    Assets<Personality> personalities;
    Assets<CubeDesign> cubes;
    Assets<Stage> stages;
    Assets<Campaign> campaigns;
    Assets<Script> scripts;
    Assets<GameMap> maps;
    /// Indexed by PackText.
    std::array<QString, kPackTextCount> texts;

    const QString& text(PackText which) const { return texts[int(which)]; }
    QString& text(PackText which) { return texts[int(which)]; }

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// Whether the phone runs its scripts in place of Snake.
inline bool isGame(const Pack& pack) {
    return std::ranges::count(pack.scripts, QLatin1String(kMainScript.data()), &Asset<Script>::name) > 0;
}

/// Calls `visit(kind, assets)` for each of a pack's lists, in order of kind. The pack may be const.
template <class AnyPack, class Visit>
void forEachList(AnyPack& pack, Visit&& visit) {
    visit(AssetKind::Maze, pack.mazes);
    visit(AssetKind::Sprite, pack.sprites);
    visit(AssetKind::Palette, pack.palettes);
    visit(AssetKind::Tune, pack.tunes);
    visit(AssetKind::Mode, pack.modes);
    visit(AssetKind::Personality, pack.personalities);
    visit(AssetKind::Cube, pack.cubes);
    visit(AssetKind::Stage, pack.stages);
    visit(AssetKind::Campaign, pack.campaigns);
    visit(AssetKind::Script, pack.scripts);
    visit(AssetKind::Map, pack.maps);
}

} // namespace brick
