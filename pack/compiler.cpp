#include "pack/compiler.h"

#include "core/engine/crc32.h"
#include "core/pack/records.h"
#include "pack/asset_name.h"
#include "pack/pack_format.h"
#include "support/bytes.h"

#include <QCoreApplication>

namespace brick {
namespace {

class Compiler {
    Q_DECLARE_TR_FUNCTIONS(Compiler)

public:
    explicit Compiler(const Pack& pack) : version_(formatVersionOf(pack)) {
        addEntry(AssetKind::Info, pack.name);
        addTexts(pack);
        addEntry(AssetKind::Info, pack.author);
        forEachList(pack, [this](AssetKind kind, const auto& assets) {
            if (assets.size() > limits::kAssets[int(kind)])
                fail(tr("a pack holds at most %1 assets of this kind").arg(limits::kAssets[int(kind)]),
                     assets.last().name);
            for (const auto& asset : assets) {
                addEntry(kind, asset.name);
                if (!addBody(asset.content))
                    fail(faultOf(asset.content), asset.name);
                pad();
            }
        });
    }

    int size() const { return int(directoryEnd() + assets_.size()); }

    Result<QByteArray> finish() {
        if (size() > limits::kImageBytes)
            fail(tr("the pack would take %1 KB, and the handheld has room for %2 KB")
                     .arg((size() + 1023) / 1024)
                     .arg(limits::kImageBytes / 1024));
        if (problem_)
            return *problem_;
        QByteArray rest;
        for (image::Entry entry : entries_) {
            entry.offset += directoryEnd();
            append(rest, entry);
        }
        rest += assets_;
        QByteArray bytes;
        append(bytes, image::Header{.version = version_,
                                    .entryCount = std::uint16_t(entries_.size()),
                                    .size = std::uint32_t(size()),
                                    .checksum = crc32(asSpan(rest))});
        return bytes + rest;
    }

private:
    template <class Part>
    static void append(QByteArray& bytes, const Part& part) {
        static_assert(std::has_unique_object_representations_v<Part>, "padding would make images differ");
        bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
    }

    static bool isValid(const SpriteArt& art) {
        const Rect bounds = art.frames.value(0).bounds();
        const bool isFont = infoOf(art.role).layout == FrameLayout::Glyphs;
        return fitsRole(art.role, bounds.width, bounds.height, int(art.frames.size())) &&
               std::ranges::all_of(art.frames,
                                   [&](const Picture& frame) { return frame.bounds() == bounds; }) &&
               (art.frameTimes.isEmpty() ||
                (canBeTimed(art.role) && art.frameTimes.size() == art.frames.size())) &&
               std::ranges::all_of(art.frameTimes, isFrameTime) &&
               art.characters.size() == (isFont ? art.frames.size() : 0) &&
               std::ranges::adjacent_find(art.characters, std::greater_equal<>()) == art.characters.end();
    }

    static QString faultOf(const auto& /*record*/) { return tr("a value is out of range"); }
    static QString faultOf(const Melody& melody) {
        return melody.notes.size() > limits::kNotes
                   ? tr("a tune has at most %1 notes and rests").arg(limits::kNotes)
                   : tr("a note or the tempo is out of range");
    }
    static QString faultOf(const GameMap& /*map*/) {
        return tr("a map is at most %1x%1, with at most %2 objects")
            .arg(MapView::kLongestSide)
            .arg(MapView::kMostObjects);
    }
    static QString faultOf(const SpriteArt& art) {
        return art.frames.size() > kMaxFrames ? tr("a sprite has at most %1 frames").arg(kMaxFrames)
                                              : tr("the frames do not fit the sprite's role");
    }

    std::size_t directoryEnd() const {
        return sizeof(image::Header) + entries_.size() * sizeof(image::Entry);
    }
    void pad() { assets_.append(qsizetype(image::padded(assets_.size())) - assets_.size(), '\0'); }

    void fail(const QString& cause, const QString& asset = {}) {
        if (!problem_)
            problem_ = Problem{.cause = cause, .place = asset};
    }

    void addEntry(AssetKind kind, const QString& name) {
        if (!isValidName(name))
            fail(tr("a name has at most %1 characters").arg(limits::kNameLength), name);
        const QByteArray utf8 = name.toUtf8();
        entries_.push_back({kind, std::uint8_t(utf8.size()), 0, std::uint32_t(assets_.size())});
        assets_ += utf8;
        pad();
    }

    void addTexts(const Pack& pack) {
        QByteArray texts;
        for (const QString& text : pack.texts) {
            if (!isValidText(text))
                fail(tr("a text has at most %L1 characters").arg(limits::kTextLength));
            texts += text.toUtf8() + '\0';
        }
        while (texts.endsWith('\0'))
            texts.chop(1);
        assets_ += texts;
        pad();
    }

    template <class Record>
    bool addBody(const Record& record) {
        std::array<std::uint8_t, TagWriter::kLargestField> buffer{};
        ByteWriter writer(buffer);
        const bool isInRange = transfer(writer, record);
        assets_ += QByteArrayView(writer.written().data(), qsizetype(writer.written().size()));
        return isInRange;
    }

    template <HasTexts Content>
    bool addBody(const Content& content) {
        std::array<std::uint8_t, TagWriter::kLargestField> buffer{};
        ByteWriter rules(buffer);
        bool isInRange = transfer(rules, content.rules);
        QByteArrayList parts{toByteArray(rules.written())};
        Content::visitTexts(content,
                            [&](const char* /*key*/, const QString& text) { parts += text.toUtf8(); });
        if constexpr (std::same_as<Content, Campaign>) {
            isInRange = isInRange && content.stages.size() <= limits::kAssets[int(AssetKind::Stage)];
            for (const QString& name : content.stages)
                parts += name.toUtf8();
        }
        append(assets_, std::uint16_t(parts.size()));
        for (const QByteArray& part : std::as_const(parts)) {
            isInRange = isInRange && part.size() <= limits::kTextBytes;
            append(assets_, std::uint16_t(part.size()));
            assets_ += part;
        }
        return isInRange;
    }

    bool addBody(const Melody& melody) {
        append(assets_, image::TuneHeader{std::uint16_t(melody.tempo), melody.events});
        for (const Note& note : melody.notes)
            append(assets_, std::array<std::uint16_t, 2>{note.pitch, note.ticks});
        return melody.tempo == melody.tune().tempo && isPlayable(melody.tune());
    }

    bool addBody(const Script& script) {
        const QByteArray source = script.source.toUtf8();
        append(assets_, image::ScriptHeader{std::uint32_t(source.size()), std::uint32_t(script.frameRate)});
        assets_ += source;
        return std::ranges::count(kFrameRates, script.frameRate) > 0;
    }

    bool addBody(const GameMap& map) {
        QByteArray flags = toByteArray(map.flags);
        while (flags.endsWith('\0'))
            flags.chop(1);
        const QByteArray sprite = map.sprite.toUtf8();
        append(assets_, image::MapHeader{std::uint16_t(map.columns), std::uint16_t(map.rows),
                                         std::uint16_t(map.objects.size()), std::uint16_t(flags.size()),
                                         std::uint32_t(sprite.size())});
        for (const MapObject& object : map.objects)
            append(assets_, object);
        assets_ += toByteArray({map.cells.constData(), std::size_t(map.cells.size())}) + flags + sprite;
        return map.isValid();
    }

    bool addBody(const SpriteArt& art) {
        if (!isValid(art))
            return false;
        Sprite shape{.width = std::uint8_t(art.frames.first().width()),
                     .height = std::uint8_t(art.frames.first().height()),
                     .isGrey = std::ranges::any_of(art.frames, &Picture::hasGrey)};
        shape.isOpaque =
            version_ >= 2 && !shape.isGrey && std::ranges::none_of(art.frames, &Picture::hasClear);
        using enum image::FrameEncoding;
        append(assets_, image::SpriteHeader{art.role, shape.width, shape.height,
                                            shape.isGrey     ? Grey
                                            : shape.isOpaque ? Opaque
                                                             : Monochrome,
                                            std::uint16_t(art.frames.size()), !art.frameTimes.isEmpty()});
        for (const int time : art.frameTimes)
            append(assets_, std::uint16_t(time));
        for (qsizetype i = 0; i < art.characters.size(); ++i)
            append(assets_, Glyph{art.characters[i].unicode(), std::uint16_t(art.frames[i].opaqueWidth())});
        for (const Picture& frame : art.frames) {
            assets_.append(shape.frameSize(), '\0');
            shape.encode({frame.pixels().constData(), std::size_t(frame.pixels().size())},
                         reinterpret_cast<std::uint8_t*>(assets_.end()) - shape.frameSize());
        }
        return true;
    }

    std::uint16_t version_;
    std::vector<image::Entry> entries_;
    QByteArray assets_;
    std::optional<Problem> problem_;
};

SpriteArt decompileSprite(const PackView::SpriteAsset& asset) {
    const Sprite& sprite = asset.art.sprite;
    const auto times = sprite.frameTimes();
    SpriteArt art{.role = asset.role, .frameTimes = {times.begin(), times.end()}};
    for (int frame = 0; frame < sprite.frameCount; ++frame) {
        // Most dots are like the first, and setting one costs as much as reading it.
        const Pixel ground = sprite.pixel(frame, {});
        Picture& picture = art.frames.emplace_back(sprite.width, sprite.height, ground);
        for (int y = 0; y < sprite.height; ++y)
            for (int x = 0; x < sprite.width; ++x)
                if (const Pixel pixel = sprite.pixel(frame, {x, y}); pixel != ground)
                    picture.set({x, y}, pixel);
    }
    for (const Glyph& glyph : asset.art.glyphs)
        art.characters += QChar(glyph.character);
    return art;
}

template <HasTexts Content, class View>
Content decompileTexts(View view) {
    QStringList texts;
    View::visitTexts(view, [&](const char* /*key*/, std::string_view text) { texts += toQString(text); });
    Content content{.rules = view.rules};
    Content::visitTexts(content, [&](const char* /*key*/, QString& text) { text = texts.takeFirst(); });
    if constexpr (std::same_as<Content, Campaign>)
        while (view.stages.size() > 0)
            content.stages += toQString(view.stages.takeFirst());
    return content;
}

Script decompileScript(const ScriptView& view) {
    return {toQString(view.source), view.frameRate};
}

GameMap decompileMap(const MapView& view) {
    GameMap map{.sprite = toQString(view.sprite),
                .columns = view.columns,
                .rows = view.rows,
                .cells = {view.cells.begin(), view.cells.end()},
                .objects = {view.objects.begin(), view.objects.end()}};
    std::ranges::copy(view.flags, map.flags.begin());
    return map;
}

Melody decompileTune(const PackView::TuneAsset& asset) {
    return {asset.tune.tempo, {asset.tune.notes.begin(), asset.tune.notes.end()}, asset.events};
}

} // namespace

Result<QByteArray> compile(const Pack& pack) {
    return Compiler(pack).finish();
}

int compiledSize(const Pack& pack) {
    return Compiler(pack).size();
}

Pack decompile(const PackView& view) {
    // The image alone, without what a fallback lent to the view.
    const PackView own = *PackView::open(view.bytes());
    Pack pack{.name = toQString(own.name()), .author = toQString(own.author())};
    for (int which = 0; which < kPackTextCount; ++which)
        pack.texts[which] = toQString(own.text(PackText(which)));
    const auto fill = [&own](auto& assets, AssetKind kind, auto contentAt) {
        for (int index = 0; index < own.count(kind); ++index)
            assets.append({toQString(own.nameOf(kind, index)), contentAt(index)});
    };
    fill(pack.mazes, AssetKind::Maze, [&](int index) { return own.maze(index); });
    fill(pack.sprites, AssetKind::Sprite, [&](int index) { return decompileSprite(own.spriteAsset(index)); });
    fill(pack.palettes, AssetKind::Palette, [&](int index) { return own.palette(index); });
    fill(pack.scripts, AssetKind::Script, [&](int index) { return decompileScript(own.script(index)); });
    fill(pack.maps, AssetKind::Map, [&](int index) { return decompileMap(own.map(index)); });
    fill(pack.tunes, AssetKind::Tune, [&](int index) { return decompileTune(own.tuneAsset(index)); });
    fill(pack.modes, AssetKind::Mode, [&](int index) { return own.mode(index); });
    fill(pack.personalities, AssetKind::Personality, [&](int index) { return own.personality(index); });
    fill(pack.stages, AssetKind::Stage, [&](int index) { return decompileTexts<Stage>(own.stage(index)); });
    fill(pack.campaigns, AssetKind::Campaign,
         [&](int index) { return decompileTexts<Campaign>(own.campaign(index)); });
    fill(pack.cubes, AssetKind::Cube, [&](int index) { return own.cube(index); });
    return pack;
}

} // namespace brick
