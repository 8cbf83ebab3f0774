#pragma once

// Random content for property tests.

#include "editor/forms/fields.h"
#include "pack/asset_id.h"
#include "support/literals.h"
#include "tests/support/property.h"

namespace brick::test {

inline QString anyName() {
    const QStringList pieces{u"a"_s, u"Z"_s, u"\""_s,  u"\\"_s, u"é"_s, u"🐍"_s,
                             u"{"_s, u"}"_s, u"<b>"_s, u"%1"_s, u"\t"_s};
    QString name;
    for (int left = anyFrom(1, 8); left > 0; --left)
        name += pieces[anyFrom(0, int(pieces.size()) - 1)];
    return name;
}

template <class Record>
Record anyContent() {
    Record record;
    for (const editor::Field& field : editor::fieldsOf(record)) {
        const int highest = field.type == editor::Field::Type::Colour   ? 0xffffff
                            : field.type == editor::Field::Type::Choice ? int(field.choices.size()) - 1
                                                                        : field.highest;
        record = editor::withField(record, field.key, anyFrom(field.lowest, highest));
    }
    return record;
}

template <>
inline Maze anyContent() {
    Maze maze{.start = Cell::number(anyFrom(0, kCellCount - 1)), .heading = Direction(anyFrom(0, 3))};
    for (int left = anyFrom(0, 40); left > 0; --left)
        maze.walls.insert(Cell::number(anyFrom(0, kCellCount - 1)));
    for (int left = anyFrom(0, 1) * anyFrom(0, 20); left > 0; --left)
        maze.put(Cell::number(anyFrom(0, kCellCount - 1)), Tile(anyFrom(0, kTileCount - 1)));
    maze.put(maze.start, Tile::Floor);
    return maze;
}

template <>
inline Stage anyContent() {
    Stage stage{.rules = anyContent<StageRules>()};
    Stage::visitTexts(
        stage, [](const char* /*key*/, QString& text) { text = anyFrom(0, 1) == 0 ? anyName() : QString(); });
    return stage;
}

template <>
inline Campaign anyContent() {
    Campaign campaign{anyContent<CampaignRules>(), {anyName(), anyName()}};
    for (int left = anyFrom(0, 3); left > 0; --left)
        campaign.stages += anyName();
    return campaign;
}

template <>
inline SpriteArt anyContent() {
    SpriteArt art{.role = SpriteRole(anyFrom(0, kSpriteRoleCount - 1))};
    const SpriteRoleInfo& info = infoOf(art.role);
    const int width = info.width > 0 ? info.width : anyFrom(1, Canvas::kWidth);
    const int height = info.height > 0 ? info.height : anyFrom(1, 18);
    for (int left = hasFourSides(info.layout) ? 4 : anyFrom(1, 4); left > 0; --left) {
        Picture& frame = art.frames.emplace_back(width, height);
        for (int dots = anyFrom(0, 6); dots > 0; --dots)
            frame.set({anyFrom(0, width - 1), anyFrom(0, height - 1)}, Pixel(anyFrom(0, int(Pixel::Clear))));
        if (info.layout == FrameLayout::Glyphs)
            art.characters += QStringView(u" \"\\ñ")[art.characters.size()];
    }
    if (canBeTimed(art.role) && anyFrom(0, 1) == 1)
        while (art.frameTimes.size() < art.frames.size())
            art.frameTimes += anyFrom(limits::kShortestFrameMs, limits::kLongestFrameMs);
    return art;
}

template <>
inline Melody anyContent() {
    Melody melody{.tempo = anyFrom(limits::kSlowestTempo, limits::kFastestTempo),
                  .events = {std::uint16_t(anyFrom(0, (1 << kTuneEventCount) - 1))}};
    for (int left = anyFrom(0, 12); left > 0; --left)
        melody.notes.append({anyFrom(0, 3) == 0 ? kRest : Pitch(anyFrom(kLowestPitch, kHighestPitch)),
                             std::uint16_t(anyFrom(1, 65535))});
    return melody;
}

template <>
inline Script anyContent() {
    return {anyName() + QString(anyFrom(0, 2), u'\n'), kFrameRates[anyFrom(0, 2)]};
}

template <>
inline GameMap anyContent() {
    GameMap map{.sprite = anyName(), .columns = anyFrom(1, 20), .rows = anyFrom(1, 9)};
    for (int left = anyFrom(0, 4); left > 0; --left) {
        const Point cell{anyFrom(0, map.columns - 1), anyFrom(0, map.rows - 1)};
        map.set(cell, MapTile(anyFrom(0, MapView::kMostTiles)));
        map.flags[map.at(cell)] = anyFrom(0, 255);
        map.objects += makeMapObject(anyName(), cell);
    }
    return map;
}

inline Pack anyPack() {
    Pack pack{.name = anyName(), .author = anyName()};
    for (QString& text : pack.texts)
        text = anyFrom(0, 3) == 0 ? anyName().remove(QChar::Null) : QString();
    forEachList(pack, []<class Content>(AssetKind /*kind*/, Assets<Content>& assets) {
        for (int left = anyFrom(0, 3); left > 0; --left)
            assets.append({anyName(), anyContent<Content>()});
    });
    return pack;
}

} // namespace brick::test
