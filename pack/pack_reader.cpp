#include "pack/pack_reader.h"

#include "pack/asset_name.h"
#include "pack/asset_reader.h"
#include "pack/compiler.h"
#include "pack/json_damage.h"
#include "pack/pack_format.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace brick {
namespace {

struct PackReader {
    Q_DECLARE_TR_FUNCTIONS(PackReader)
};

constexpr int kMostUnknownKeysReported = 20;

/// At least as many as a JSON text has. Searching is several times quicker than QByteArray::count().
qsizetype countValues(const QByteArray& bytes) {
    qsizetype count = 0;
    for (const char opener : {',', '[', '{'})
        for (qsizetype at = bytes.indexOf(opener); at >= 0 && count <= kMostPackValues;
             at = bytes.indexOf(opener, at + 1))
            ++count;
    return count;
}

Result<QByteArray> textAsUtf8(const QByteArray& bytes) {
    // With no byte order mark to drop, converting there and back would change nothing.
    if (bytes.startsWith('{') && bytes.isValidUtf8())
        return bytes;
    const auto text = decodeText(bytes);
    if (!text)
        return text.problem();
    return text->toUtf8();
}

PackJson parseJson(const QByteArray& utf8) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError)
        return {document.object(), findRepeatedKeys(utf8)};
    return utf8.contains(kPackFormatName) ? parseUndamagedAssets(utf8, error) : PackJson();
}

/// Says what a text is, if it is a replay. One that is cut short is not JSON, so this goes by the text.
std::optional<Problem> replayProblem(const QByteArray& utf8) {
    static const QRegularExpression formatKey(uR"re("format"\s*:\s*"([^"]*)")re"_s);
    if (formatKey.match(QString::fromUtf8(utf8)).captured(1) != u"brickphone-replay")
        return std::nullopt;
    return Problem{QJsonDocument::fromJson(utf8).isObject()
                       ? PackReader::tr("this is a replay, not a pack")
                       : PackReader::tr("this is a damaged replay: its text is broken or cut short")};
}

Result<> takeVersion(QJsonObject& top) {
    const int version = top.take(u"version").toInt();
    if (version > kPackFormatVersion)
        return Problem{
            PackReader::tr("this pack is in format version %1, from a newer Brickphone; this one reads "
                           "up to version %2")
                .arg(version)
                .arg(kPackFormatVersion)};
    if (version < 1)
        return Problem{PackReader::tr("the format version is missing, or is not a number"), u"\"version\""_s};
    return {};
}

QString takeName(QJsonObject& top, const QString& key, QList<Problem>& damage) {
    const QJsonValue value = top.take(key);
    const QString name = value.toString();
    if (!(value.isString() || value.isUndefined()) || !isValidName(name))
        damage += Problem{PackReader::tr("text of at most %1 characters is needed").arg(limits::kNameLength),
                          u'"' + key + u'"'};
    return name.isValidUtf16() ? cutName(name) : QString();
}

QString takeText(QJsonObject& top, const QString& key, QList<Problem>& damage) {
    const QJsonValue value = top.take(key);
    if ((value.isString() || value.isUndefined()) && isValidText(value.toString()))
        return value.toString();
    damage += Problem{PackReader::tr("text of at most %1 characters is needed").arg(limits::kTextLength),
                      u'"' + key + u'"'};
    return {};
}

template <class Content>
void takeList(QJsonObject& top, AssetKind kind, Assets<Content>& assets, QList<Problem>& damage) {
    const QLatin1String key(kListKeys[int(kind)]);
    const QJsonValue list = top.take(key);
    if (!list.isArray() && !list.isUndefined())
        damage += Problem{PackReader::tr("a list in [ ] is needed"), key};
    const QJsonArray items = list.toArray();
    const int limit = limits::kAssets[int(kind)];
    for (int index = 0; index < items.size() && index < limit; ++index) {
        const QJsonObject object = items[index].toObject();
        auto asset = readAsset<Content>(object);
        if (asset) {
            assets += std::move(*asset);
            continue;
        }
        QString place =
            u"%1[%2] \"%3\""_s.arg(key, QString::number(index), cutName(object[u"name"].toString()));
        if (!asset.problem().place.isEmpty())
            place += u", "_s + asset.problem().place;
        damage += Problem{asset.problem().cause, place};
    }
    if (items.size() > limit)
        damage += Problem{
            PackReader::tr("a pack holds at most %1, and this has %2").arg(limit).arg(items.size()), key};
}

} // namespace

QByteArray contentHashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Result<ReadPack> readPack(const QByteArray& bytes) {
    // Qt's parser needs up to 300 bytes of memory for each value.
    if (countValues(bytes) > kMostPackValues)
        return Problem{PackReader::tr("a pack's file holds at most %L1 values").arg(kMostPackValues)};
    // The hash is half of the work, and another core can do it meanwhile.
    const QFuture<QByteArray> hash = QtConcurrent::run(contentHashOf, bytes);
    const Result<QByteArray> text = textAsUtf8(bytes);
    // Bytes that are not UTF-8 are damage, but the rest of the pack still opens.
    const QByteArray utf8 = text ? *text : QString::fromUtf8(bytes).toUtf8();
    auto [object, damage] = parseJson(utf8);
    QJsonObject& top = object;
    if (!text && !top.isEmpty())
        damage += text.problem();
    if (top.value(u"format").toString() != QLatin1String(kPackFormatName)) {
        if (const auto replay = replayProblem(utf8))
            return *replay;
        if (top.contains(u"format") || !utf8.contains(kPackFormatName) || damage.isEmpty())
            return Problem{PackReader::tr("this is not a Brickphone pack")};
    }
    // Damage that has cost the format or the version is the first thing to mend.
    if (!damage.isEmpty() && !(top.contains(u"format") && top.contains(u"version")))
        return damage.first();
    top.remove(u"format");
    if (const auto version = takeVersion(top); !version)
        return version.problem();

    ReadPack read{.damage = damage};
    read.pack.name = takeName(top, u"name"_s, read.damage);
    read.pack.author = takeName(top, u"author"_s, read.damage);
    for (int which = 0; which < kPackTextCount; ++which)
        read.pack.texts[which] = takeText(top, QLatin1String(kTextKeys[which]), read.damage);
    forEachList(read.pack, [&](AssetKind kind, auto& assets) { takeList(top, kind, assets, read.damage); });
    for (const QString& key : top.keys().mid(0, kMostUnknownKeysReported))
        read.damage += Problem{PackReader::tr("this key is not known"), u'"' + cutName(key) + u'"'};
    if (const auto image = compile(read.pack); !image)
        return image.problem();
    read.contentHash = hash.result();
    return read;
}

void followLinkedScripts(Pack& pack, const QString& packPath) {
    for (auto& [name, script, editorData] : pack.scripts)
        if (!script.file.isEmpty())
            script.source = readLinkedSource(packPath, script.file).valueOr(script.source);
}

Result<ReadPack> readPackFile(const QString& path) {
    const auto bytes = readFile(path, kLargestPackFile);
    if (!bytes)
        return bytes.problem();
    auto read = readPack(*bytes);
    if (!read)
        return read.problem().inFile(path);
    for (Problem& problem : read->damage)
        problem.file = path;
    followLinkedScripts(read->pack, path);
    return read;
}

} // namespace brick
