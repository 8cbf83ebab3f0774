#include "editor/formats/import_options.h"

#include "editor/formats/common/input_file.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

constexpr std::array kShadingKeys{"threshold", "dither", "greys"};
constexpr std::array kSizingKeys{"scale", "crop"};
constexpr std::array kBitOrderKeys{"rows-msb", "rows-lsb", "pages-lsb", "pages-msb"};

QStringList keyList(std::span<const char* const> keys) {
    return {keys.begin(), keys.end()};
}

QStringList namesOfParts(const auto& parts) {
    QStringList names;
    for (const auto& part : parts)
        names += part.name;
    return names;
}

/// The names of what each option can pick.
struct PartNames {
    explicit PartNames(const ParsedFile& parsed) {
        if (const auto* map = std::get_if<TileMap>(&parsed.content))
            layers = namesOfParts(map->layers);
        if (const auto* songList = std::get_if<SongList>(&parsed.content))
            tracks = namesOfParts(songList->songs);
        if (const auto* drawing = std::get_if<Drawing>(&parsed.content)) {
            layers = namesOfParts(drawing->layers);
            tags = namesOfParts(drawing->tags);
        }
    }

    QStringList layers;
    QStringList tags;
    QStringList tracks;
};

/// -1 if there is none. A name goes before a number.
int indexOfPart(const QString& item, const QStringList& names) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (int index = 0; index < names.size(); ++index)
            if (names[index].trimmed().compare(item, sensitivity) == 0)
                return index;
    return item.toUShort() <= names.size() ? item.toUShort() - 1 : -1;
}

/// By name where that tells them apart, so that a new layer or track does not shift the others.
QString partList(const QList<int>& indices, const QStringList& names) {
    QStringList items;
    for (const int index : indices) {
        const QString name = names.value(index).trimmed();
        const bool isClear = !name.isEmpty() && !name.contains(u',') && indexOfPart(name, names) == index;
        items += isClear ? name : QString::number(index + 1);
    }
    return items.join(u',');
}

[[noreturn]] void refuseOption(const QString& message) {
    throw Failure{.problem = {message}, .isWrongUsage = true};
}

} // namespace

ImportOptions::ImportOptions(const QStringList& options) {
    for (const QString& option : options)
        values_.insert(option.section(u'=', 0, 0).mid(2), option.section(u'=', 1));
}

Choices ImportOptions::choices() const {
    Choices choices{.threshold = number(u"threshold"_s, 0, 256),
                    .invert = values_.contains(u"invert"_s),
                    .zoom = number(u"zoom"_s, 1, 1000),
                    .dropsTimes = values_.contains(u"no-times"_s)};
    if (values_.contains(u"name"_s))
        choices.name = values_[u"name"_s];
    if (values_.contains(u"characters"_s))
        choices.characters = values_[u"characters"_s];
    const auto kind = choice(u"as"_s, {u"font"_s, u"maze"_s, u"sprite"_s, u"palette"_s, u"tune"_s, u"map"_s});
    if (kind)
        choices.kind = std::array{AssetKind::Sprite,  AssetKind::Maze, AssetKind::Sprite,
                                  AssetKind::Palette, AssetKind::Tune, AssetKind::Map}[*kind];
    const QList<SpriteRole> roles = kind == 0 ? spriteRoles(true) : spriteRoles(false) + spriteRoles(true);
    QStringList roleKeys;
    for (const SpriteRole role : roles)
        roleKeys += QLatin1String(infoOf(role).key);
    choices.role = roles[choice(u"role"_s, roleKeys).value_or(0)];
    if (const auto shading = choice(u"shading"_s, keyList(kShadingKeys)))
        choices.shading = Shading(*shading);
    else if (choices.threshold)
        choices.shading = Shading::Threshold;
    if (const auto sizing = choice(u"fit"_s, keyList(kSizingKeys)))
        choices.sizing = Sizing(*sizing);
    if (const auto size = pair(u"frame-size"_s, uR"(([1-9]\d{0,4})[x×,]([1-9]\d{0,4}))"_s, u"8x8"_s))
        choices.frameSize = QSize(size->x(), size->y());
    choices.spacing = number(u"spacing"_s, 0, kWidestSheetGap);
    choices.margin = number(u"margin"_s, 0, kWidestSheetGap);
    if (const auto order = choice(u"bit-order"_s, keyList(kBitOrderKeys)))
        choices.bitOrder = BitOrder(*order);
    choices.offset = pair(u"offset"_s, uR"((-?\d{1,5}), ?(-?\d{1,5}))"_s, u"-3,0"_s);
    choices.ink = colour(u"ink"_s);
    choices.paper = colour(u"paper"_s);
    choices.transpose = number(u"transpose"_s, -60, 60);
    choices.tempo = number(u"tempo"_s, limits::kSlowestTempo, limits::kFastestTempo);
    if (const auto event = choice(u"event"_s, keyList(kTuneEventKeys)))
        choices.events.set(TuneEvent(*event), true);
    return choices;
}

void ImportOptions::pickParts(const ParsedFile& parsed, Choices& choices) const {
    const PartNames names(parsed);
    choices.layers = indices(u"layers"_s, names.layers);
    choices.songs = indices(u"track"_s, names.tracks);
    if (const auto tags = indices(u"tag"_s, names.tags); tags && tags->size() == 1)
        choices.tag = tags->first();
    else if (tags)
        refuseOption(Formats::tr("--tag takes one tag."));
}

QStringList ImportOptions::of(const Choices& choices, const ParsedFile& parsed) {
    QStringList options;
    const auto add = [&](const char* name, const auto& choice, auto toText) {
        if (choice)
            options += u"--%1=%2"_s.arg(QLatin1String(name), toText(*choice));
    };
    const auto digits = [](int value) { return QString::number(value); };
    const auto keyIn = [](const auto& keys) {
        return [&keys](auto value) { return QString::fromLatin1(keys[int(value)]); };
    };
    const PartNames names(parsed);
    add("layers", choices.layers, [&](const QList<int>& layers) { return partList(layers, names.layers); });
    add("tag", choices.tag, [&](int tag) { return partList({tag}, names.tags); });
    add("track", choices.songs, [&](const QList<int>& songs) { return partList(songs, names.tracks); });
    add("characters", choices.characters, std::identity());
    add("shading", choices.shading, keyIn(kShadingKeys));
    add("threshold", choices.threshold, digits);
    add("zoom", choices.zoom, digits);
    add("frame-size", choices.frameSize,
        [](QSize size) { return u"%1x%2"_s.arg(size.width()).arg(size.height()); });
    add("spacing", choices.spacing, digits);
    add("margin", choices.margin, digits);
    add("bit-order", choices.bitOrder, keyIn(kBitOrderKeys));
    add("fit", choices.sizing, keyIn(kSizingKeys));
    add("offset", choices.offset, [](QPoint at) { return u"%1,%2"_s.arg(at.x()).arg(at.y()); });
    add("ink", choices.ink, hexOf);
    add("paper", choices.paper, hexOf);
    add("transpose", choices.transpose, digits);
    add("tempo", choices.tempo, digits);
    if (choices.invert)
        options += u"--invert"_s;
    if (choices.dropsTimes)
        options += u"--no-times"_s;
    return options;
}

std::optional<int> ImportOptions::number(const QString& option, int lowest, int highest) const {
    if (!values_.contains(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = values_[option].toInt(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        refuseOption(Formats::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                         .arg(option, QString::number(lowest), QString::number(highest), values_[option]));
    return value;
}

std::optional<int> ImportOptions::choice(const QString& option, const QStringList& names) const {
    if (!values_.contains(option))
        return std::nullopt;
    const qsizetype index = names.indexOf(values_[option].toLower());
    if (index < 0)
        refuseOption(
            Formats::tr("--%1 takes one of %2, not '%3'.").arg(option, names.join(u", "), values_[option]));
    return int(index);
}

QStringList ImportOptions::matched(const QString& option, const QString& pattern,
                                   const QString& example) const {
    const auto match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(values_[option].toLower());
    if (!match.hasMatch())
        refuseOption(
            Formats::tr("--%1 takes a value such as %2, not '%3'.").arg(option, example, values_[option]));
    return match.capturedTexts();
}

std::optional<QPoint> ImportOptions::pair(const QString& option, const QString& pattern,
                                          const QString& example) const {
    if (!values_.contains(option))
        return std::nullopt;
    const QStringList parts = matched(option, pattern, example);
    return QPoint(parts[1].toInt(), parts[2].toInt());
}

std::optional<Colour> ImportOptions::colour(const QString& option) const {
    if (!values_.contains(option))
        return std::nullopt;
    return toColour(matched(option, u"#?([0-9a-f]{6})"_s, u"43523d"_s).at(1).toUInt(nullptr, 16));
}

std::optional<QList<int>> ImportOptions::indices(const QString& option, const QStringList& names) const {
    if (!values_.contains(option))
        return std::nullopt;
    QList<int> chosen;
    for (const QString& item : values_[option].split(u',', Qt::SkipEmptyParts)) {
        chosen += indexOfPart(item.trimmed(), names);
        if (chosen.last() < 0)
            refuse(Formats::tr("it has no part '%1' for --%2; 'brickphone inspect FILE' lists them")
                       .arg(item.trimmed(), option));
    }
    return chosen;
}

} // namespace brick::editor::formats
