#include "pack/asset_id.h"

#include "pack/asset_name.h"

#include <QCoreApplication>
#include <QSet>

namespace brick {

void rename(Pack& pack, AssetId asset, const QString& name) {
    const QString old = nameOf(pack, asset);
    const bool isReferredTo = indexOf(pack, asset.kind, old) == asset.index;
    visitList(pack, asset.kind, [&](auto& assets) { assets[asset.index].name = name; });
    const auto follow = [&](AssetKind kind, QString& reference) {
        if (isReferredTo && kind == asset.kind && reference == old)
            reference = name;
    };
    for (auto& map : pack.maps)
        follow(AssetKind::Sprite, map.content.sprite);
    for (auto& stage : pack.stages)
        forEachReference(stage.content, follow);
    for (auto& campaign : pack.campaigns)
        forEachReference(campaign.content, follow);
}

std::optional<int> indexOf(const Pack& pack, AssetKind kind, const QString& name) {
    std::optional<int> found;
    visitList(pack, kind, [&](const auto& assets) {
        for (int index = 0; index < assets.size() && !found; ++index)
            if (assets[index].name == name)
                found = index;
    });
    return found;
}

int countOf(const Pack& pack, AssetKind kind) {
    int count = 1;
    visitList(pack, kind, [&](const auto& assets) { count = int(assets.size()); });
    return count;
}

QString nameOf(const Pack& pack, AssetId asset) {
    QString name = pack.name;
    visitList(pack, asset.kind, [&](const auto& assets) { name = assets.value(asset.index).name; });
    return name;
}

EditorData editorDataOf(const Pack& pack, AssetId asset) {
    EditorData data;
    visitList(pack, asset.kind, [&](const auto& assets) { data = assets.value(asset.index).editorData; });
    return data;
}

void setEditorData(Pack& pack, AssetId asset, const EditorData& data) {
    visitList(pack, asset.kind, [&](auto& assets) { assets[asset.index].editorData = data; });
}

QString unusedName(const Pack& pack, AssetKind kind, const QString& wanted) {
    QSet<QString> used;
    visitList(pack, kind, [&](const auto& assets) {
        for (const auto& asset : assets)
            used += asset.name;
    });
    // Composed, since the phone's fonts have no combining accents.
    QString name = cutName(wanted.simplified().normalized(QString::NormalizationForm_C)).trimmed();
    if (name.isEmpty())
        name = QCoreApplication::translate("Assets", "Untitled");

    // "Maze 5" is followed by "Maze 6", not by "Maze 5 2".
    const qsizetype space = name.lastIndexOf(u' ');
    const ushort last = space > 0 ? name.mid(space + 1).toUShort() : 0;
    const QString stem = last > 0 ? name.left(space) : name;
    for (int number = std::max(last + 1, 2); used.contains(name); ++number) {
        const QString suffix = u' ' + QString::number(number);
        name = cutName(stem, limits::kNameLength - int(suffix.size())).trimmed() + suffix;
    }
    return name;
}

} // namespace brick
