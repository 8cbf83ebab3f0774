#include "editor/workspace/asset_model.h"

#include "editor/widgets/asset_words.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/thumbnails.h"
#include "support/literals.h"

namespace brick::editor {

// A top row's number is its kind. An asset's row carries its kind as its internal id, which is otherwise 0.

AssetModel::AssetModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document), shown_(document.pack()),
      colours_(document.chosenPalette()) {
    connect(&document, &Document::changed, this, &AssetModel::refresh);
    connect(&document, &Document::selectionChanged, this, &AssetModel::refresh);
}

std::optional<AssetId> AssetModel::assetAt(const QModelIndex& index) {
    if (!index.isValid() || (index.internalId() == 0 && index.row() > 0))
        return std::nullopt;
    return AssetId{kindAt(index), index.row()};
}

AssetKind AssetModel::kindAt(const QModelIndex& index) {
    return AssetKind(index.internalId() != 0 ? int(index.internalId()) : std::max(index.row(), 0));
}

QModelIndex AssetModel::indexOf(AssetId asset) const {
    return createIndex(asset.index, 0, quintptr(asset.kind));
}

QModelIndex AssetModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(kindAt(parent))) : QModelIndex();
}

QModelIndex AssetModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : index(int(child.internalId()), 0);
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return kAssetKindCount;
    return assetAt(parent) ? 0 : countOf(shown_, kindAt(parent));
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    const auto asset = assetAt(index);
    if (role == Qt::DecorationRole && asset)
        return thumbnailOf(shown_, *asset, colours_);
    if ((role != Qt::DisplayRole && role != Qt::EditRole) || !index.isValid())
        return {};
    if (asset)
        return nameOf(shown_, *asset);
    return u"%1 (%2)"_s.arg(wordsFor(kindAt(index)).plural).arg(rowCount(index));
}

bool AssetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const auto asset = assetAt(index);
    if (asset && role == Qt::EditRole)
        renameAsset(document_, *asset, value.toString());
    return asset.has_value();
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (!assetAt(index))
        return usual | Qt::ItemIsDropEnabled;
    return usual | Qt::ItemIsEditable | (index.internalId() != 0 ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

void AssetModel::refresh() {
    const Pack& pack = document_.pack();
    const bool isRecoloured = std::exchange(colours_, document_.chosenPalette()) != document_.chosenPalette();
    if (std::exchange(shown_.name, pack.name) != pack.name)
        emit dataChanged(index(0, 0), index(0, 0));
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        refreshList(assets);
        if (isRecoloured && !assets.isEmpty())
            emit dataChanged(indexOf({kind, 0}), indexOf({kind, int(assets.size()) - 1}));
    });
}

/// Rows come and go at the end, and those whose asset is another are repainted.
template <class Content>
void AssetModel::refreshList(const Assets<Content>& next) {
    Assets<Content>& shown = assetsOf<Content>(shown_);
    const Assets<Content> old = shown;
    const QModelIndex group = index(int(kKindOf<Content>), 0);
    const int oldCount = int(old.size());
    const int count = int(next.size());
    if (count > oldCount)
        beginInsertRows(group, oldCount, count - 1);
    else if (count < oldCount)
        beginRemoveRows(group, count, oldCount - 1);
    shown = next;
    if (count != oldCount) {
        count > oldCount ? endInsertRows() : endRemoveRows();
        emit dataChanged(group, group);
    }
    for (int row = 0; row < std::min(count, oldCount) && !old.isSharedWith(next); ++row)
        if (old[row] != next[row])
            emit dataChanged(index(row, 0, group), index(row, 0, group));
}

} // namespace brick::editor
