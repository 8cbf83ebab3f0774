#include "app/cli/asset_option.h"

#include "support/literals.h"

namespace brick::app {

QString kindKey(AssetKind kind) {
    constexpr std::array<const char*, kAssetKindCount> kKeys{"pack",  "maze",     "sprite",      "palette",
                                                             "tune",  "mode",     "personality", "cube",
                                                             "stage", "campaign", "script",      "map"};
    return QString::fromLatin1(kKeys[int(kind)]);
}

QString indexedName(AssetId asset) {
    return kindKey(asset.kind) + u':' + QString::number(asset.index);
}

AssetId assetNamed(const Pack& pack, const QString& text, const QString& path) {
    // An index goes before a name such as "1", so that every asset can be told from the others.
    for (int kind = int(AssetKind::Maze); kind < kAssetKindCount; ++kind)
        for (int index = 0; index < countOf(pack, AssetKind(kind)); ++index)
            if (text.trimmed().toLower() == indexedName({AssetKind(kind), index}))
                return {AssetKind(kind), index};
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        QList<AssetId> found;
        QStringList spellings;
        forEachList(pack, [&](AssetKind kind, const auto& assets) {
            const QString prefix = kindKey(kind) + u':';
            for (int index = 0; index < assets.size(); ++index) {
                const QStringList names{prefix + assets[index].name, assets[index].name};
                if (names.contains(text.trimmed(), sensitivity)) {
                    found += {kind, index};
                    spellings += indexedName({kind, index});
                }
            }
        });
        if (found.size() == 1)
            return found.first();
        if (found.size() > 1)
            fail({.cause = QCoreApplication::translate("AssetOption",
                                                       "several assets are called '%1'; say one of %2")
                               .arg(text, spellings.join(u", ")),
                  .file = path});
    }
    QStringList ranges;
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        if (!assets.isEmpty())
            ranges += u"%1:0-%2"_s.arg(kindKey(kind)).arg(assets.size() - 1);
    });
    fail({.cause =
              QCoreApplication::translate("AssetOption", "no asset is called '%1'; give a name, or one of %2")
                  .arg(text, ranges.join(u", ")),
          .file = path});
}

QStringList listOf(const Invocation& invocation, const QString& option) {
    QStringList items = invocation.text(option).split(u',', Qt::SkipEmptyParts);
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

} // namespace brick::app
