#include "core/pack/pack_view.h"

#include "core/engine/crc32.h"
#include "core/pack/records.h"

namespace brick {
namespace {

static_assert(sizeof(Note) == 4 && sizeof(Glyph) == 4, "read in place");

template <class Part>
const Part& partAt(const std::uint8_t* bytes) {
    return *reinterpret_cast<const Part*>(bytes);
}

const image::Entry& entryAt(const std::uint8_t* start, int number) {
    return partAt<image::Entry>(start + sizeof(image::Header) + number * sizeof(image::Entry));
}

std::size_t endOfEntry(const std::uint8_t* start, int number) {
    const auto& header = partAt<image::Header>(start);
    return number + 1 < header.entryCount ? entryAt(start, number + 1).offset : header.size;
}

template <class Record>
std::optional<Record> recordIn(ByteSpan body) {
    ByteReader reader(body);
    Record record;
    return transfer(reader, record) ? std::optional(record) : std::nullopt;
}

std::optional<PackView::SpriteAsset> spriteIn(ByteSpan body) {
    if (body.size() < sizeof(image::SpriteHeader))
        return std::nullopt;
    const auto& header = partAt<image::SpriteHeader>(body.data());
    if (int(header.role) >= kSpriteRoleCount ||
        !fitsRole(header.role, header.width, header.height, header.frameCount) ||
        header.isTimed > int(canBeTimed(header.role)))
        return std::nullopt;
    body = body.subspan(sizeof header);

    const std::size_t glyphCount = infoOf(header.role).layout == FrameLayout::Glyphs ? header.frameCount : 0;
    Sprite sprite{nullptr,
                  header.width,
                  header.height,
                  header.frameCount,
                  header.encoding == image::FrameEncoding::Grey,
                  header.encoding == image::FrameEncoding::Opaque,
                  header.isTimed != 0};
    const std::size_t tableSize =
        glyphCount * sizeof(Glyph) + (sprite.isTimed ? header.frameCount * sizeof(std::uint16_t) : 0);
    if (body.size() < tableSize + std::size_t(header.frameCount) * sprite.frameSize())
        return std::nullopt;
    sprite.data = body.data() + tableSize;
    return PackView::SpriteAsset{header.role,
                                 {sprite, {reinterpret_cast<const Glyph*>(body.data()), glyphCount}}};
}

bool hasValidGlyphs(const Font& font) {
    return std::ranges::adjacent_find(font.glyphs, std::ranges::greater_equal(), &Glyph::character) ==
               font.glyphs.end() &&
           std::ranges::all_of(font.glyphs, [&](Glyph glyph) { return glyph.width <= font.sprite.width; });
}

PackView::TuneAsset tuneIn(ByteSpan body) {
    const auto& header = partAt<image::TuneHeader>(body.data());
    body = body.subspan(sizeof header);
    return {header.events,
            {{reinterpret_cast<const Note*>(body.data()), body.size() / sizeof(Note)}, header.tempo}};
}

/// A stage or a campaign.
template <class View>
std::optional<View> viewIn(ByteSpan body) {
    std::uint16_t count = 0;
    ByteReader reader(body);
    reader(count);
    TextList parts(reader.rest(), count);
    const std::string_view rules = parts.takeFirst();
    View view;
    ByteReader fields({reinterpret_cast<const std::uint8_t*>(rules.data()), rules.size()});
    if (!transfer(fields, view.rules))
        return std::nullopt;
    View::visitTexts(view, [&](const char* /*key*/, std::string_view& text) { text = parts.takeFirst(); });
    if constexpr (std::same_as<View, CampaignView>)
        view.stages = parts;
    return parts.size() <= limits::kAssets[int(AssetKind::Stage)] ? std::optional(view) : std::nullopt;
}

std::string_view textIn(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::optional<ScriptView> scriptIn(ByteSpan body) {
    if (body.size() < sizeof(image::ScriptHeader))
        return std::nullopt;
    const auto& header = partAt<image::ScriptHeader>(body.data());
    if (header.size > body.size() - sizeof header ||
        std::ranges::count(kFrameRates, int(header.frameRate)) == 0)
        return std::nullopt;
    return ScriptView{int(header.frameRate), textIn(body.subspan(sizeof header, header.size))};
}

std::optional<MapView> mapIn(ByteSpan body) {
    if (body.size() < sizeof(image::MapHeader))
        return std::nullopt;
    const auto& header = partAt<image::MapHeader>(body.data());
    body = body.subspan(sizeof header);
    bool fits = std::min(header.columns, header.rows) > 0 &&
                std::max(header.columns, header.rows) <= MapView::kLongestSide &&
                header.objectCount <= MapView::kMostObjects && header.flagCount <= MapView::kMostTiles + 1;
    const auto take = [&](std::size_t size) {
        fits = fits && size <= body.size();
        const ByteSpan part = body.first(fits ? size : 0);
        body = body.subspan(part.size());
        return part;
    };
    const ByteSpan objects = take(header.objectCount * sizeof(MapObject));
    const MapView map{.columns = header.columns,
                      .rows = header.rows,
                      .objects = {reinterpret_cast<const MapObject*>(objects.data()), header.objectCount},
                      .cells = take(std::size_t(header.columns) * header.rows),
                      .flags = take(header.flagCount),
                      .sprite = textIn(take(header.spriteNameSize))};
    return fits ? std::optional(map) : std::nullopt;
}

} // namespace

std::string_view TextList::operator[](int index) const {
    TextList rest = *this;
    for (; index > 0; --index)
        rest.takeFirst();
    return rest.takeFirst();
}

std::string_view TextList::takeFirst() {
    if (size_ == 0)
        return {};
    --size_;
    std::uint16_t length = 0;
    ByteReader reader(bytes_);
    reader(length);
    const ByteSpan text = reader.rest().first(std::min<std::size_t>(length, reader.rest().size()));
    bytes_ = reader.rest().subspan(text.size());
    return textIn(text);
}

bool isPlayable(const Tune& tune) {
    return tune.tempo >= limits::kSlowestTempo && tune.tempo <= limits::kFastestTempo &&
           tune.notes.size() <= limits::kNotes && std::ranges::all_of(tune.notes, &Note::isPlayable);
}

std::optional<PackView> PackView::open(ByteSpan bytes) {
    if (bytes.size() < sizeof(image::Header) || reinterpret_cast<std::uintptr_t>(bytes.data()) % 4 != 0)
        return std::nullopt;
    const auto& header = partAt<image::Header>(bytes.data());
    if (header.magic != image::kMagic || header.version < 1 || header.version > image::kVersion ||
        header.size > bytes.size() || header.size > limits::kImageBytes ||
        header.size < sizeof header + header.entryCount * sizeof(image::Entry))
        return std::nullopt;

    PackView view;
    view.bytes_ = bytes.first(header.size);
    if (crc32(view.bytes_.subspan(sizeof header)) != header.checksum || !view.readDirectory())
        return std::nullopt;
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        for (int index = 0; index < view.count(AssetKind(kind)); ++index)
            if (!view.isValid(AssetKind(kind), index))
                return std::nullopt;
    view.assignRoles();
    view.findStageMazes();
    return view;
}

bool PackView::readDirectory() {
    const std::uint8_t* start = bytes_.data();
    AssetKind previous = AssetKind::Info;
    for (int number = 0; number < partAt<image::Header>(start).entryCount; ++number) {
        const image::Entry& entry = entryAt(start, number);
        const std::size_t end = endOfEntry(start, number);
        if (entry.kind < previous || int(entry.kind) >= kAssetKindCount || entry.offset % 4 != 0 ||
            end > bytes_.size() || entry.offset > end || image::padded(entry.nameSize) > end - entry.offset)
            return false;
        Table& table = tables_[int(entry.kind)];
        if (table.count == 0)
            table = {start, std::uint16_t(number), 0};
        if (++table.count > limits::kAssets[int(entry.kind)])
            return false;
        previous = entry.kind;
    }
    return count(AssetKind::Info) == limits::kAssets[int(AssetKind::Info)];
}

bool PackView::isValid(AssetKind kind, int index) const {
    const ByteSpan body = bodyOf(kind, index);
    switch (kind) {
    case AssetKind::Info:
        return true;
    case AssetKind::Maze:
        return recordIn<Maze>(body).has_value();
    case AssetKind::Sprite: {
        const auto asset = spriteIn(body);
        return asset && hasValidGlyphs(asset->art) &&
               std::ranges::all_of(asset->art.sprite.frameTimes(), isFrameTime);
    }
    case AssetKind::Palette:
        return recordIn<Palette>(body).has_value();
    case AssetKind::Tune:
        return body.size() >= sizeof(image::TuneHeader) && isPlayable(tuneIn(body).tune);
    case AssetKind::Mode:
        return recordIn<Rules>(body).has_value();
    case AssetKind::Script:
        return scriptIn(body).has_value();
    case AssetKind::Map:
        return mapIn(body).has_value();
    case AssetKind::Personality:
        return recordIn<Personality>(body).has_value();
    case AssetKind::Stage:
        return viewIn<StageView>(body).has_value();
    case AssetKind::Campaign:
        return viewIn<CampaignView>(body).has_value();
    case AssetKind::Cube:
        return recordIn<CubeDesign>(body).has_value();
    }
    return false;
}

void PackView::assignRoles() {
    // Backwards, so that the first to claim a part keeps it.
    for (int index = count(AssetKind::Sprite); index-- > 0;) {
        const SpriteAsset asset = spriteAsset(index);
        roles_[int(asset.role)] = asset.art;
    }
    for (int index = count(AssetKind::Tune); index-- > 0;) {
        const TuneAsset asset = tuneAsset(index);
        for (int event = 0; event < kTuneEventCount; ++event)
            if (asset.events.contains(TuneEvent(event)))
                eventTunes_[event] = asset.tune;
    }
}

void PackView::findStageMazes() {
    for (int index = 0; index < count(AssetKind::Stage); ++index)
        if (const auto used = find(AssetKind::Maze, stage(index).maze))
            stageMazes_[*used] = maze(*used).hasTiles();
}

PackView PackView::completedBy(const PackView& fallback) const {
    PackView complete = *this;
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        if (tables_[kind].count == 0 && AssetKind(kind) != AssetKind::Stage &&
            AssetKind(kind) != AssetKind::Campaign)
            complete.tables_[kind] = fallback.tables_[kind];
    for (int role = 0; role < kSpriteRoleCount; ++role)
        if (roles_[role].sprite.isNull())
            complete.roles_[role] = fallback.roles_[role];
    for (int event = count(AssetKind::Tune) == 0 ? 0 : int(kFirstTileEvent); event < kTuneEventCount; ++event)
        if (eventTunes_[event].notes.empty())
            complete.eventTunes_[event] = fallback.eventTunes_[event];
    if (count(AssetKind::Maze) == 0)
        complete.stageMazes_ = fallback.stageMazes_;
    return complete;
}

std::uint32_t PackView::checksum() const {
    return partAt<image::Header>(bytes_.data()).checksum;
}

std::string_view PackView::text(PackText which) const {
    std::string_view rest = textIn(bodyOf(AssetKind::Info, 0));
    const auto firstLength = [&rest] { return std::min(rest.find('\0'), rest.size()); };
    for (int skipped = 0; skipped < int(which); ++skipped)
        rest.remove_prefix(std::min(firstLength() + 1, rest.size()));
    return {rest.data(), firstLength()};
}

std::optional<int> PackView::start(AssetKind kind) const {
    const auto which = startTextOf(kind);
    const std::string_view wanted = which ? text(*which) : std::string_view();
    return wanted.empty() ? std::nullopt : find(kind, wanted);
}

std::string_view PackView::nameOf(AssetKind kind, int index) const {
    const Table& table = tables_[int(kind)];
    const image::Entry& entry = entryAt(table.image, table.first + index);
    return textIn({table.image + entry.offset, entry.nameSize});
}

std::optional<int> PackView::find(AssetKind kind, std::string_view name) const {
    for (int index = 0; index < count(kind); ++index)
        if (nameOf(kind, index) == name)
            return index;
    return std::nullopt;
}

ByteSpan PackView::bodyOf(AssetKind kind, int index) const {
    const Table& table = tables_[int(kind)];
    const image::Entry& entry = entryAt(table.image, table.first + index);
    return {table.image + entry.offset + image::padded(entry.nameSize),
            table.image + endOfEntry(table.image, table.first + index)};
}

Maze PackView::maze(int index) const {
    return *recordIn<Maze>(bodyOf(AssetKind::Maze, index));
}

Rules PackView::mode(int index) const {
    return *recordIn<Rules>(bodyOf(AssetKind::Mode, index));
}

Palette PackView::palette(int index) const {
    return *recordIn<Palette>(bodyOf(AssetKind::Palette, index));
}

Personality PackView::personality(int index) const {
    return *recordIn<Personality>(bodyOf(AssetKind::Personality, index));
}

CubeDesign PackView::cube(int index) const {
    return *recordIn<CubeDesign>(bodyOf(AssetKind::Cube, index));
}

StageView PackView::stage(int index) const {
    return *viewIn<StageView>(bodyOf(AssetKind::Stage, index));
}

CampaignView PackView::campaign(int index) const {
    return *viewIn<CampaignView>(bodyOf(AssetKind::Campaign, index));
}

PackView::SpriteAsset PackView::spriteAsset(int index) const {
    return *spriteIn(bodyOf(AssetKind::Sprite, index));
}

ScriptView PackView::script(int index) const {
    return *scriptIn(bodyOf(AssetKind::Script, index));
}

MapView PackView::map(int index) const {
    return *mapIn(bodyOf(AssetKind::Map, index));
}

PackView::TuneAsset PackView::tuneAsset(int index) const {
    return tuneIn(bodyOf(AssetKind::Tune, index));
}

} // namespace brick
