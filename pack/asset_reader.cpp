#include "pack/asset_reader.h"

#include "core/pack/fields.h"
#include "pack/asset_id.h"
#include "pack/asset_name.h"
#include "pack/maze_rows.h"
#include "pack/note_names.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace brick {
namespace {

/// Takes members out of a JSON object, and remembers the first thing wrong with them.
class Members {
    Q_DECLARE_TR_FUNCTIONS(AssetReader)

public:
    explicit Members(QJsonObject object) : untaken_(std::move(object)) {}

    void fail(const QString& cause, const QString& place) {
        if (!problem_)
            problem_ = Problem{cause, place};
    }

    /// A member that nobody took is probably misspelt, and saving would drop it.
    std::optional<Problem> finish() {
        if (!untaken_.isEmpty())
            fail(tr("this key is not known"), quoted(untaken_.constBegin().key()));
        return problem_;
    }

    bool has(const char* key) const { return untaken_.contains(QLatin1String(key)); }

    QString text(const char* key) {
        const QJsonValue value = take(key);
        if (!value.isUndefined() && !value.isString())
            fail(tr("text in quotes is needed"), quoted(key));
        return value.toString();
    }

    QJsonArray array(const char* key) {
        const QJsonValue value = take(key);
        if (!value.isUndefined() && !value.isArray())
            fail(tr("a list in [ ] is needed"), quoted(key));
        return value.toArray();
    }

    QStringList texts(const char* key) {
        QStringList items;
        for (const QJsonValue item : array(key)) {
            if (!item.isString())
                fail(tr("item %1 is not text in quotes").arg(items.size() + 1), quoted(key));
            items += item.toString();
        }
        return items;
    }

    template <class Number>
    void number(const char* key, Number& value, int lowest, int highest) {
        const QJsonValue given = take(key);
        if (given.isUndefined())
            return;
        const int whole = given.toInt(lowest - 1);
        if (whole < lowest || whole > highest)
            fail(tr("a whole number from %1 to %2 is needed").arg(lowest).arg(highest), quoted(key));
        value = Number(whole);
    }

    template <class Enum>
    void choice(const char* key, Enum& value, ChoiceNames names) {
        if (has(key))
            value = Enum(indexOf(text(key), names, key));
    }

    void colour(const char* key, Colour& value) {
        if (has(key))
            value = colourIn(text(key), key);
    }

    Colour colourIn(const QString& given, const char* key) {
        const QString hex = given.trimmed();
        const QByteArray rgb = QByteArray::fromHex(hex.toLatin1());
        if (hex.size() == 7 && hex.startsWith(u'#') && rgb.size() == 3 && hex.mid(1).toLower() == rgb.toHex())
            return {std::uint8_t(rgb[0]), std::uint8_t(rgb[1]), std::uint8_t(rgb[2])};
        fail(tr("a colour such as #84a458 is needed"), quoted(key));
        return {};
    }

    int indexOf(const QString& name, ChoiceNames names, const char* key) {
        const QStringList known(names.begin(), names.end());
        const qsizetype index = known.indexOf(name.trimmed().toLower());
        if (index < 0)
            fail(tr("\"%1\" is not one of: %2").arg(cutName(name), known.join(u", ")), quoted(key));
        return int(std::max<qsizetype>(index, 0));
    }

private:
    static QString quoted(const QString& key) { return u'"' + cutName(key) + u'"'; }
    QJsonValue take(const char* key) { return untaken_.take(QLatin1String(key)); }

    QJsonObject untaken_;
    std::optional<Problem> problem_;
};

/// A huge text is first cut to just over the longest valid row, so that refusing it is quick.
QStringList wordsOf(const QString& text) {
    constexpr int kPastLongestRow = kMaxFrames * (Canvas::kWidth + 1) + 1;
    return text.simplified().left(kPastLongestRow).split(u' ');
}

void readContent(Members& members, auto& record) {
    visitFields(record, members);
}

template <HasTexts Content>
void readContent(Members& members, Content& content) {
    const auto checked = [&](const char* key, const QString& text) {
        if (!text.isValidUtf16() || text.toUtf8().size() > limits::kTextBytes)
            members.fail(Members::tr("text of at most %1 bytes is needed").arg(limits::kTextBytes),
                         u'"' + QString::fromLatin1(key) + u'"');
        return text.normalized(QString::NormalizationForm_C);
    };
    visitFields(content.rules, members);
    Content::visitTexts(content,
                        [&](const char* key, QString& text) { text = checked(key, members.text(key)); });
    if constexpr (std::same_as<Content, Campaign>) {
        for (const QString& name : members.texts("stages"))
            content.stages += checked("stages", name);
        if (const int most = limits::kAssets[int(AssetKind::Stage)]; content.stages.size() > most)
            members.fail(Members::tr("a campaign has at most %1 stages").arg(most), {});
    }
}

void readContent(Members& members, Maze& maze) {
    if (const auto read = mazeFromRows(members.texts("rows")))
        maze = *read;
    else
        members.fail(read.problem().cause, read.problem().place);
}

void readContent(Members& members, Melody& melody) {
    for (const QString& event : members.texts("events"))
        melody.events.set(TuneEvent(members.indexOf(event, kTuneEventKeys, "events")), true);
    members.number("tempo", melody.tempo, limits::kSlowestTempo, limits::kFastestTempo);
    const QStringList notes = members.texts("notes");
    if (notes.size() > limits::kNotes)
        return members.fail(Members::tr("a tune has at most %1 notes").arg(limits::kNotes), {});
    for (const QString& text : notes) {
        const QStringList words = wordsOf(text);
        const auto pitch = pitchNamed(words.first());
        const Note note{pitch.value_or(kRest), words.last().toUShort()};
        if (words.size() != 2 || !pitch || !note.isPlayable())
            return members.fail(
                Members::tr("\"%1\" is not a pitch from C3 to B8, or \"rest\", and a length from 1 to 65535")
                    .arg(cutName(text)),
                Members::tr("note %1").arg(melody.notes.size() + 1));
        melody.notes += note;
    }
}

void readContent(Members& members, Script& script) {
    members.number("frame_rate", script.frameRate, kFrameRates.front(), kFrameRates.back());
    if (std::ranges::count(kFrameRates, script.frameRate) == 0)
        members.fail(Members::tr("15, 30 or 60 is needed"), u"\"frame_rate\""_s);
    script.file = members.text("file");
    script.source = sourceFromText(members.texts("lines").join(u'\n') + u'\n');
}

/// Calls `read(Members&)` for each object in a list.
void readEach(Members& members, const char* key, auto read) {
    int number = 0;
    for (const QJsonValue value : members.array(key)) {
        Members item(value.toObject());
        ++number;
        read(item);
        const auto problem =
            value.isObject() ? item.finish() : Problem{Members::tr("an object in { } is needed")};
        if (problem)
            return members.fail(
                problem->cause,
                u"\"%1\" %2 %3"_s.arg(QLatin1String(key), QString::number(number), problem->place).trimmed());
    }
}

void readContent(Members& members, GameMap& map) {
    const auto read = mapFromRows(members.texts("rows"));
    if (!read)
        return members.fail(read.problem().cause, read.problem().place);
    map = *read;
    map.sprite = members.text("sprite").normalized(QString::NormalizationForm_C);
    readEach(members, "flags", [&map](Members& item) {
        MapTile tile = 0;
        int flag = 1;
        item.number("tile", tile, 0, MapView::kMostTiles);
        item.number("flag", flag, 1, MapView::kFlagCount);
        map.flags[tile] |= 1 << (std::clamp(flag, 1, MapView::kFlagCount) - 1);
    });
    readEach(members, "objects", [&map](Members& item) {
        const QString name = item.text("name");
        MapObject& object = map.objects.emplace_back(makeMapObject(name, {}));
        if (object.name() != name.toStdString())
            item.fail(Members::tr("a name of at most %1 bytes is needed").arg(object.paddedName.size()), {});
        item.number("column", object.column, 0, map.columns - 1);
        item.number("row", object.row, 0, map.rows - 1);
    });
    if (!map.isValid())
        members.fail(
            Members::tr("a map has at most %1 objects, and names its sprite").arg(MapView::kMostObjects), {});
}

/// Fills row `y` of each frame from one word of `text`, or says what is wrong.
std::optional<QString> readStripRow(const QString& text, int y, QList<Picture>& frames) {
    const auto misfit = [] { return Members::tr("this row does not match the first in frames or in width"); };
    const int width = frames.first().width();
    const qsizetype length = frames.size() * (width + 1) - 1;
    // A row that fits as it is has no spaces to spare.
    const QString row = text.size() == length ? text : text.simplified();
    if (row.size() != length)
        return misfit();
    for (qsizetype start = 0; Picture & frame : frames) {
        if (start > 0 && !row[start - 1].isSpace())
            return misfit();
        if (const auto wrong = frame.setRow(y, QStringView(row).sliced(start, width)))
            return wrong->isSpace()
                       ? misfit()
                       : Members::tr("'%1' is not one of # . - or a grey from 1 to 7").arg(*wrong);
        start += width + 1;
    }
    return std::nullopt;
}

/// The frames that stand side by side in `rows`, a space apart.
Result<QList<Picture>> framesInStrip(const QStringList& rows) {
    const QStringList top = wordsOf(rows.value(0));
    const int width = int(top.first().size());
    if (!fitsRole(SpriteRole::Spare, width, int(rows.size()), int(top.size())))
        return Problem{Members::tr("a frame is from 1x1 to %1x%2, and a sprite has at most %3 of them")
                           .arg(Canvas::kWidth)
                           .arg(Canvas::kHeight)
                           .arg(kMaxFrames)};
    QList<Picture> frames(top.size(), Picture(width, int(rows.size())));
    for (int y = 0; y < rows.size(); ++y)
        if (const auto cause = readStripRow(rows[y], y, frames))
            return Problem{*cause, Members::tr("row %1").arg(y + 1)};
    return frames;
}

Result<> addStrip(const QJsonValue& value, SpriteArt& art) {
    Members strip(value.toObject());
    const QString characters = strip.text("characters");
    const auto frames = framesInStrip(strip.texts("rows"));
    if (const auto problem = strip.finish())
        return *problem;
    if (!frames)
        return frames.problem();
    if (!art.frames.isEmpty() && frames->first().bounds() != art.frames.first().bounds())
        return Problem{Members::tr("these frames differ in size from the first strip's")};
    if (art.frames.size() + frames->size() > kMaxFrames)
        return Problem{Members::tr("a sprite has at most %1 frames").arg(kMaxFrames)};
    if (characters.size() != (infoOf(art.role).layout == FrameLayout::Glyphs ? frames->size() : 0))
        return Problem{
            Members::tr("a font has one of \"characters\" for each frame, and other sprites have none")};
    art.frames += *frames;
    art.characters += characters;
    return {};
}

Result<> sortGlyphs(SpriteArt& art) {
    QMap<QChar, Picture> glyphs;
    for (qsizetype i = 0; i < art.characters.size(); ++i) {
        if (glyphs.contains(art.characters[i]) || art.characters[i].isSurrogate())
            return Problem{Members::tr("character U+%1 comes twice, or lies beyond U+FFFF")
                               .arg(int(art.characters[i].unicode()), 4, 16, QChar(u'0'))};
        glyphs.insert(art.characters[i], art.frames[i]);
    }
    art.frames = glyphs.values();
    std::ranges::sort(art.characters, std::less<>());
    return {};
}

void readFrameTimes(Members& members, SpriteArt& art) {
    const QString place = u"\"frame_ms\""_s;
    for (const QJsonValue time : members.array("frame_ms"))
        art.frameTimes += time.toInt();
    if (art.frameTimes.isEmpty())
        return;
    if (!canBeTimed(art.role))
        members.fail(Members::tr("\"%1\" is not an animation").arg(infoOf(art.role).key), place);
    if (art.frameTimes.size() != art.frames.size() || !std::ranges::all_of(art.frameTimes, isFrameTime))
        members.fail(Members::tr("a whole number from %1 to %2 is needed for each frame")
                         .arg(limits::kShortestFrameMs)
                         .arg(limits::kLongestFrameMs),
                     place);
}

void readContent(Members& members, SpriteArt& art) {
    std::array<const char*, kSpriteRoleCount> roleKeys{};
    std::ranges::transform(kSpriteRoles, roleKeys.begin(), &SpriteRoleInfo::key);
    members.choice("role", art.role, roleKeys);
    int number = 0;
    for (const QJsonValue strip : members.array("strips")) {
        ++number;
        if (const auto added = addStrip(strip, art); !added) {
            const QString& within = added.problem().place;
            return members.fail(added.problem().cause, Members::tr("strip %1").arg(number) +
                                                           (within.isEmpty() ? within : u", "_s + within));
        }
    }
    if (art.frames.isEmpty())
        return members.fail(Members::tr("a sprite needs at least one frame"), {});

    const SpriteRoleInfo& role = infoOf(art.role);
    const Picture first = art.frames.first();
    if (hasFourSides(role.layout) && art.frames.size() == 1)
        for (int side = 1; side < 4; ++side)
            art.frames += first.transformed(derivationOf(role.layout, side));
    if (!fitsRole(art.role, first.width(), first.height(), int(art.frames.size())))
        return members.fail((hasFourSides(role.layout)
                                 ? Members::tr("\"%1\" needs one or four frames of %2x%3")
                                 : Members::tr("\"%1\" needs frames of %2x%3"))
                                .arg(role.key)
                                .arg(role.width)
                                .arg(role.height),
                            {});
    if (role.layout == FrameLayout::Glyphs)
        if (const auto sorted = sortGlyphs(art); !sorted)
            members.fail(sorted.problem().cause, {});
    readFrameTimes(members, art);
}

Link readLink(Members& members) {
    Link link{members.text("file"), members.texts("import_options"), members.text("file_hash")};
    return link.file.isEmpty() ? Link() : link;
}

QList<Colour> readSwatches(Members& members) {
    QList<Colour> swatches;
    for (const QString& hex : members.texts("swatches"))
        swatches += members.colourIn(hex, "swatches");
    if (swatches.size() > kMostSwatches)
        members.fail(Members::tr("a palette has at most %1 swatches").arg(kMostSwatches), {});
    return swatches;
}

} // namespace

template <class Content>
Result<Asset<Content>> readAsset(const QJsonObject& object) {
    Members members(object);
    Asset<Content> asset{.name = members.text("name").normalized(QString::NormalizationForm_C)};
    if (asset.name.isEmpty() || !isValidName(asset.name))
        members.fail(Members::tr("a name of 1 to %1 characters is needed").arg(limits::kNameLength),
                     u"\"name\""_s);
    readContent(members, asset.content);
    if constexpr (canBeImported(kKindOf<Content>))
        asset.editorData.link = readLink(members);
    if constexpr (std::same_as<Content, Palette>)
        asset.editorData.swatches = readSwatches(members);
    if (const auto problem = members.finish())
        return *problem;
    return asset;
}

template Result<Asset<Maze>> readAsset(const QJsonObject&);
template Result<Asset<SpriteArt>> readAsset(const QJsonObject&);
template Result<Asset<Palette>> readAsset(const QJsonObject&);
template Result<Asset<Melody>> readAsset(const QJsonObject&);
template Result<Asset<Script>> readAsset(const QJsonObject&);
template Result<Asset<GameMap>> readAsset(const QJsonObject&);
template Result<Asset<Rules>> readAsset(const QJsonObject&);
template Result<Asset<Personality>> readAsset(const QJsonObject&);
template Result<Asset<Stage>> readAsset(const QJsonObject&);
template Result<Asset<Campaign>> readAsset(const QJsonObject&);
template Result<Asset<CubeDesign>> readAsset(const QJsonObject&);

} // namespace brick
