#include "editor/formats/fit/fitters.h"
#include "editor/formats/fit/ink_converter.h"
#include "editor/formats/fit/sheet_layout.h"

#include <QSet>

#include <map>

namespace brick::editor::formats {
namespace {

/// The tiles in one cell, from the lowest layer up.
using TileStack = QList<quint32>;

/// A tileset's picture, cut into tiles on request.
class TileSheet {
public:
    TileSheet(const Tileset& tileset, Fitted& fitted)
        : layout_{tileset.tileSize, tileset.spacing, tileset.margin} {
        if (tileset.readPicture && !tileset.tileSize.isEmpty() && tileset.margin >= 0 && tileset.spacing >= 0)
            drawing_ = tileset.readPicture();
        if (Choices choices{.invert = fitted.choices.invert}; drawing_)
            converter_.emplace(*drawing_, choices);
        else if (!tileset.picture.isEmpty())
            fitted.remarks +=
                Formats::tr("The tileset '%1' could not be read, so its tiles are plain squares.")
                    .arg(excerpt(tileset.picture));
    }

    int count() const { return drawing_ ? layout_.countIn(drawing_->firstImage.size()) : 0; }

    std::optional<Picture> tile(quint32 index) const {
        if (!drawing_ || !converter_ || index >= quint32(count()))
            return std::nullopt;
        const QImage& sheet = drawing_->frames.first();
        return converter_->pictureOf(sheet.copy(layout_.frameAt(int(index), sheet.size())));
    }

private:
    SheetLayout layout_;
    std::optional<Drawing> drawing_;
    std::optional<InkConverter> converter_;
};

Transform transformOf(quint32 tile) {
    const bool flipsX = (tile & kFlipsX) != 0;
    const bool flipsY = (tile & kFlipsY) != 0;
    // A mirror in the diagonal is an upside-down flip and then a quarter turn.
    return (tile & kFlipsDiagonally) != 0 ? Transform{flipsY, !flipsX, 1} : Transform{flipsX, flipsY};
}

/// Makes a frame of each different stack of tiles.
class TileFrames {
public:
    TileFrames(QSize size, Fitted& fitted) : size_(size), fitted_(fitted) {}

    /// Where there is room, the first tileset comes whole and in order, so that a script knows its tiles'
    /// numbers.
    void start(const TileMap& map, const QList<TileStack>& cells) {
        const auto pictured =
            std::ranges::find_if(map.tilesets, [](const Tileset& set) { return !set.picture.isEmpty(); });
        if (map.tilesets.isEmpty())
            return;
        const Tileset& first = pictured != map.tilesets.end() ? *pictured : map.tilesets.first();
        const auto isPlain = [&](const TileStack& stack, quint32 count) {
            return stack.size() == 1 && stack[0] - first.firstTile < count;
        };
        quint32 count = sheetOf(first).count();
        for (const TileStack& stack : cells)
            if (sheetOf(first).count() == 0 && isPlain(stack, MapView::kMostTiles))
                count = std::max(count, stack[0] - first.firstTile + 1);
        QSet<TileStack> others;
        for (const TileStack& stack : cells)
            if (!stack.isEmpty() && !isPlain(stack, count))
                others += stack;
        for (quint32 index = 0; index < count && count + others.size() <= MapView::kMostTiles; ++index)
            append(tileOf(map, {first.firstTile + index}));
    }

    MapTile numberOf(const TileMap& map, const TileStack& stack) {
        if (stack.isEmpty())
            return 0;
        if (!numbers_.contains(stack)) {
            const Tile tile = tileOf(map, stack);
            const auto same = std::ranges::find(tiles_, tile);
            numbers_[stack] = same != tiles_.end() ? MapTile(same - tiles_.begin() + 1) : append(tile);
        }
        return numbers_[stack];
    }

    /// Tiles are numbered anew in each level.
    void beginLevel() { numbers_.clear(); }

    SpriteArt sprite() const {
        SpriteArt art;
        for (const Tile& tile : tiles_)
            art.frames += tile.picture;
        if (art.frames.isEmpty())
            art.frames += Picture(size_.width(), size_.height(), Pixel::Ink);
        return art;
    }

    void setFlags(GameMap& map) const { std::ranges::transform(tiles_, map.flags.begin() + 1, &Tile::flags); }

private:
    struct Tile {
        Picture picture;
        std::uint8_t flags = 0;
        /// Of the top tile, within its set. It keeps apart tiles that look alike, which a script may tell
        /// apart.
        quint32 index = 0;

        bool operator==(const Tile&) const = default;
    };

    const TileSheet& sheetOf(const Tileset& tileset) {
        return sheets_.try_emplace(tileset.picture, tileset, fitted_).first->second;
    }

    Tile tileOf(const TileMap& map, const TileStack& stack) {
        Tile made{Picture(size_.width(), size_.height())};
        bool hasArt = false;
        for (const quint32 id : stack) {
            const Tileset none;
            const Tileset* set = &none;
            for (const Tileset& candidate : map.tilesets)
                if (candidate.firstTile <= (id & kTileIdBits) && candidate.firstTile >= set->firstTile)
                    set = &candidate;
            made.index = (id & kTileIdBits) - set->firstTile;
            made.flags |= set->flags.value(made.index);
            if (const auto art = sheetOf(*set).tile(made.index)) {
                layOver(made.picture, art->transformed(transformOf(id)));
                hasArt = true;
            }
        }
        if (!hasArt)
            made.picture =
                Picture(size_.width(), size_.height(), Pixel(int(Pixel::Ink) - made.index % 4 * 2));
        return made;
    }

    /// Tiled stands a tile that is too large on its cell's bottom left corner.
    static void layOver(Picture& under, const Picture& over) {
        for (int y = 0; y < under.height(); ++y)
            for (int x = 0; x < under.width(); ++x)
                if (const Point from{x, y + over.height() - under.height()};
                    over.bounds().contains(from) && over.at(from) != Pixel::Clear)
                    under.set({x, y}, over.at(from));
    }

    MapTile append(const Tile& tile) {
        tiles_ += tile;
        checkLimit(tiles_.size(), MapView::kMostTiles, Formats::tr("different tiles"));
        return MapTile(tiles_.size());
    }

    QSize size_;
    Fitted& fitted_;
    std::map<QString, TileSheet> sheets_;
    QList<Tile> tiles_;
    QMap<TileStack, MapTile> numbers_;
};

QRect boundsOfMap(const TileMap& map, const QList<int>& layers) {
    const QRect bounds = map.size ? QRect({}, *map.size) : map.extentOf(layers);
    if (bounds.isEmpty())
        refuse(Formats::tr("the map has no tiles"));
    checkLimit(std::max(bounds.width(), bounds.height()), MapView::kLongestSide, Formats::tr("tiles a side"));
    return bounds;
}

/// Row by row.
QList<TileStack> stacksOf(const TileMap& map, const QList<int>& layers, QRect bounds) {
    constexpr int kTallestStack = 16;
    QList<TileStack> cells(qsizetype(bounds.width()) * bounds.height());
    for (const int index : layers) {
        const TileLayer& layer = map.layers[index];
        if (!map.tilesets.isEmpty() && layer.tileNumbers.size() < layer.chunks.size())
            refuse(Formats::tr("the file has too many layers for a game's map"));
        for (qsizetype number = 0; number < layer.chunks.size(); ++number) {
            const Grid& chunk = layer.chunks[number];
            chunk.forEach([&](QPoint cell) {
                if (!bounds.contains(cell + layer.offset))
                    return;
                const QPoint at = cell + layer.offset - bounds.topLeft();
                TileStack& stack = cells[at.y() * bounds.width() + at.x()];
                stack += layer.tileNumbers.value(number).value(chunk.indexOf(cell), 1);
                checkLimit(stack.size(), kTallestStack, Formats::tr("tiles in a cell"));
            });
        }
    }
    return cells;
}

/// The level of the old map's name, or else the first, replaces it. The levels share one sprite, so the other
/// maps that came from them are replaced too.
void replaceMaps(const TileMap& file, Assets<GameMap> levels, const TileFrames& frames, Fitted& fitted) {
    for (const Tileset& tileset : file.tilesets)
        if (!tileset.picture.isEmpty() && !(tileset.readPicture && tileset.readPicture()))
            refuse(Formats::tr("the tileset '%1' could not be read").arg(excerpt(tileset.picture)));
    Pack& pack = fitted.pack;
    const int target = fitted.choices.replaces->index;
    QString sprite = pack.maps[target].content.sprite;
    QMap<int, GameMap> replacements{{target, levels.first().content}};
    bool isSpriteShared = false;
    for (int index = 0; index < pack.maps.size(); ++index) {
        if (pack.maps[index].content.sprite != sprite)
            continue;
        if (const auto level = std::ranges::find(levels, pack.maps[index].name, &Asset<GameMap>::name);
            level != levels.end())
            replacements[index] = level->content;
        isSpriteShared = isSpriteShared || !replacements.contains(index);
    }
    if (levels.size() > replacements.size())
        fitted.remarks += Formats::tr("Levels left out: %1.").arg(levels.size() - replacements.size());

    // A file without tilesets has only numbers, which go on meaning the old sprite's frames.
    const auto oldSprite = indexOf(pack, AssetKind::Sprite, sprite);
    if (!oldSprite || (!file.tilesets.isEmpty() &&
                       (isSpriteShared || pack.sprites[*oldSprite].content.role != SpriteRole::Spare)))
        sprite =
            nameOf(pack, append(pack, Formats::tr("%1 tiles").arg(*fitted.choices.name), frames.sprite()));
    else if (!file.tilesets.isEmpty())
        pack.sprites[*oldSprite].content = frames.sprite();
    for (auto [index, map] : replacements.asKeyValueRange()) {
        map.sprite = sprite;
        frames.setFlags(map);
        if (map.flags == GameMap().flags)
            map.flags = pack.maps[index].content.flags;
        pack.maps[index].content = map;
    }
    addAsset(fitted, {}, replacements[target]);
}

} // namespace

void fitMaps(const TileMap& first, Fitted& fitted) {
    const QSize tileSize = first.tileSize.isEmpty() ? QSize(kCellSize, kCellSize) : first.tileSize;
    if (!fitsRole(SpriteRole::Spare, tileSize.width(), tileSize.height(), 1))
        refuse(Formats::tr("its tiles are larger than the screen"));
    const QList<int> firstLayers = chosenOr(fitted.choices.layers, [&] { return first.visibleLayers(); });
    if (!firstLayers.isEmpty() && std::ranges::max(firstLayers) >= first.layers.size())
        refuse(Formats::tr("its last layer is number %1").arg(first.layers.size()));
    fitted.remarks.removeAll(objectsLeftOutRemark());

    TileFrames frames(tileSize, fitted);
    Assets<GameMap> maps;
    for (const TileMap& level : QList{first} + first.laterLevels) {
        const QList<int> layers = maps.isEmpty() ? firstLayers : level.visibleLayers();
        const QRect bounds = boundsOfMap(level, layers);
        const QList<TileStack> stacks = stacksOf(level, layers, bounds);
        if (maps.isEmpty())
            frames.start(level, stacks);
        frames.beginLevel();
        GameMap map{.columns = bounds.width(), .rows = bounds.height()};
        std::ranges::transform(stacks, map.cells.begin(),
                               [&](const TileStack& stack) { return frames.numberOf(level, stack); });
        for (const auto& [name, cell] : level.objects)
            if (bounds.contains(cell))
                map.objects += makeMapObject(cleanName(name), {cell.x() - bounds.x(), cell.y() - bounds.y()});
        if (map.objects.size() < level.objects.size())
            fitted.remarks += Formats::tr("Objects outside the map were left out.");
        maps += {first.laterLevels.isEmpty() ? *fitted.choices.name : level.levelName, map};
    }

    if (fitted.choices.replaces)
        return replaceMaps(first, maps, frames, fitted);
    addAsset(fitted, Formats::tr("%1 tiles").arg(*fitted.choices.name), frames.sprite());
    const AssetId sprite = fitted.added.takeLast();
    for (auto& [name, map, editorData] : maps) {
        map.sprite = nameOf(fitted.pack, sprite);
        frames.setFlags(map);
        addAsset(fitted, name, map);
    }
    fitted.added += sprite;
    fitted.remarks.removeDuplicates();
    fitted.needsNoDialog = true;
}

} // namespace brick::editor::formats
