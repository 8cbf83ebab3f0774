#include "pack/pack_reader.h"

#include "pack/asset_reader.h"
#include "pack/compiler.h"
#include "pack/pack_format.h"
#include "pack/salvage.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace brick {
namespace {

struct PackReader {
    Q_DECLARE_TR_FUNCTIONS(PackReader)
};

/// Has no damage if the text is sound JSON, or is no pack at all.
Salvage parseJson(const QByteArray& bytes) {
    const QByteArray utf8 = decodeText(bytes).valueOr(QString::fromUtf8(bytes)).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError || !utf8.contains(kPackFormatName))
        return {document.object()};
    return salvage(utf8, error);
}

Result<> takeFormat(QJsonObject& top) {
    if (top.take(u"format").toString() != QLatin1String(kPackFormatName))
        return Problem{PackReader::tr("this is not a Brickphone pack")};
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
    if (!(value.isString() || value.isUndefined()) || value.toString().size() > limits::kNameLength)
        damage += Problem{PackReader::tr("text of at most %1 characters is needed").arg(limits::kNameLength),
                          u'"' + key + u'"'};
    return value.toString().left(limits::kNameLength);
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
        QString place = u"%1[%2] \"%3\""_s.arg(key, QString::number(index),
                                               object[u"name"].toString().left(limits::kNameLength));
        if (!asset.problem().place.isEmpty())
            place += u", "_s + asset.problem().place;
        damage += Problem{asset.problem().cause, place};
    }
    if (items.size() > limit)
        damage += Problem{
            PackReader::tr("a pack holds at most %1, and this has %2").arg(limit).arg(items.size()), key};
}

} // namespace

Result<ReadPack> readPack(const QByteArray& bytes) {
    // Qt's tree takes up to 300 bytes for each.
    if (bytes.count(',') + bytes.count('[') + bytes.count('{') > kMostPackValues)
        return Problem{PackReader::tr("a pack's file holds at most %L1 values").arg(kMostPackValues)};
    auto [object, damage] = parseJson(bytes);
    QJsonObject& top = object;
    // Without its version, a broken file's syntax is the first thing to mend.
    if (!damage.isEmpty() && !(top.contains(u"format") && top.contains(u"version")))
        return damage.first();
    if (const auto format = takeFormat(top); !format)
        return format.problem();

    ReadPack read{.damage = damage, .fingerprint = qHash(bytes)};
    read.pack.name = takeName(top, u"name"_s, read.damage);
    read.pack.author = takeName(top, u"author"_s, read.damage);
    forEachList(read.pack, [&](AssetKind kind, auto& assets) { takeList(top, kind, assets, read.damage); });
    if (!top.isEmpty())
        read.damage += Problem{PackReader::tr("this key is not known"),
                               u'"' + top.constBegin().key().left(limits::kNameLength) + u'"'};
    if (const auto image = compile(read.pack); !image)
        return image.problem();
    return read;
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
    return read;
}

} // namespace brick
