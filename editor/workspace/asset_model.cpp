#include "editor/workspace/asset_model.h"

#include "editor/widgets/asset_words.h"
#include "editor/workspace/thumbnails.h"
#include "support/literals.h"

#include <QTextDocument>

namespace brick::editor {

// An asset's row carries its group's row as its internal id. That is 0 for the top rows, since the first of
// them, the pack's own, has nothing under it.

AssetModel::AssetModel(const Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document), shown_(document.pack()),
      colours_(document.chosenPalette()) {
    rows_ = wantedRows();
}

void AssetModel::refresh() {
    const Pack before = std::exchange(shown_, document_.pack());
    const bool isRecoloured = std::exchange(colours_, document_.chosenPalette()) != document_.chosenPalette();
    marker_.reset();
    if (QList<Rows> wanted = wantedRows(); wanted != rows_) {
        // The views must find the old rows whole until the reset has begun.
        shown_ = before;
        beginResetModel();
        shown_ = document_.pack();
        marker_.reset();
        rows_ = std::move(wanted);
        endResetModel();
    } else {
        announceChanges(before, isRecoloured);
    }
}

/// A stroke repaints its own row alone, since a maze's cells and a sprite's dots have no say in any mark.
void AssetModel::announceChanges(const Pack& before, bool isRecoloured) {
    const AssetId current = document_.current();
    Pack others = before;
    if (current.kind == AssetKind::Maze && current.index < others.mazes.size())
        others.mazes[current.index].content = shown_.mazes.at(current.index).content;
    if (current.kind == AssetKind::Sprite && current.index < others.sprites.size())
        others.sprites[current.index].content.frames = shown_.sprites.at(current.index).content.frames;
    if (isRecoloured || others != shown_)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    else if (const QModelIndex row = indexOf(current); row.isValid() && before != shown_)
        emit dataChanged(row, row);
}

void AssetModel::setSearch(const QString& text) {
    searchWords_ = text.simplified().split(u' ', Qt::SkipEmptyParts);
    beginResetModel();
    rows_ = wantedRows();
    endResetModel();
}

QList<AssetModel::Rows> AssetModel::wantedRows() const {
    using enum AssetKind;
    using Groups = QList<Group>;
    const bool isLua = isGame(shown_);
    // The other sort of pack's groups are listed only if they hold something. The Asset menu can add to them.
    const Groups own = isLua ? Groups{{Script}, {Map}, {Sprite}, {Tune}, {Palette}}
                             : Groups{{Campaign}, {Stage},   {Maze, true}, {Maze},        {Mode},
                                      {Sprite},   {Palette}, {Tune},       {Personality}, {Cube}};
    const Groups others =
        isLua ? Groups{{Cube}, {Personality}, {Campaign}, {Stage}, {Maze, true}, {Maze}, {Mode}}
              : Groups{{Script}, {Map}};
    QList<Rows> all{Rows()};
    for (const Group group : own + others) {
        Rows rows{group};
        const int count = countOf(shown_, group.kind);
        for (int place = 0; place < count; ++place) {
            const bool isStageMaze = group.kind == Maze && document_.compiled().view().isStageMaze(place);
            if (isStageMaze == group.isStageMazes && matchesSearch({group.kind, place}))
                rows.places += place;
        }
        if (!rows.places.isEmpty() || (own.contains(group) && !group.isStageMazes && !isSearching()))
            all += rows;
    }
    return all;
}

bool AssetModel::matchesSearch(AssetId asset) const {
    if (!isSearching())
        return true;
    const QString text =
        (QStringList{nameOf(shown_, asset), wordsFor(asset.kind).singular, wordsFor(asset.kind).plural} +
         describe(asset))
            .join(u'\n');
    return std::ranges::all_of(searchWords_,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QStringList AssetModel::describe(AssetId asset) const {
    const AssetMarks marks = marksOf(asset);
    QStringList words;
    if (!marks.purpose.isEmpty())
        words += marks.purpose;
    if (marks.isDefault)
        words += tr("The default");
    if (marks.isUnused)
        words += tr("Unused");
    if (!marks.linkedFile.isEmpty())
        words += tr("Linked to %1").arg(marks.linkedFile);
    return words;
}

AssetMarks AssetModel::marksOf(AssetId asset) const {
    if (!marker_)
        marker_.emplace(shown_);
    return marker_->marksOf(asset);
}

std::optional<AssetId> AssetModel::assetAt(const QModelIndex& index) const {
    if (index.internalId() != 0) {
        const Rows& rows = rows_[qsizetype(index.internalId())];
        return AssetId{rows.group.kind, rows.places[index.row()]};
    }
    return index.row() == 0 ? std::optional(AssetId()) : std::nullopt;
}

AssetModel::Group AssetModel::groupAt(const QModelIndex& index) const {
    return rows_.value(index.internalId() != 0 ? int(index.internalId()) : index.row()).group;
}

QModelIndex AssetModel::indexOf(AssetId asset) const {
    for (qsizetype top = 1; top < rows_.size(); ++top)
        if (rows_[top].group.kind == asset.kind && rows_[top].places.contains(asset.index))
            return createIndex(int(rows_[top].places.indexOf(asset.index)), 0, quintptr(top));
    return asset.kind == AssetKind::Info ? index(0, 0) : QModelIndex();
}

QModelIndex AssetModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(std::max(parent.row(), 0)))
                                         : QModelIndex();
}

QModelIndex AssetModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : index(int(child.internalId()), 0);
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(rows_.size());
    return parent.internalId() != 0 ? 0 : int(rows_[parent.row()].places.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    const auto asset = assetAt(index);
    if (!asset) {
        const Group group = groupAt(index);
        if (role == Qt::ToolTipRole && group.isStageMazes)
            return tr("Mazes with tiles that a stage uses. The phone's list of mazes leaves them out.");
        if (role == Qt::DisplayRole)
            return group.isStageMazes ? tr("Stage mazes") : wordsFor(group.kind).plural;
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return nameOf(shown_, *asset);
    case Qt::DecorationRole:
        return thumbnailOf(shown_, *asset, colours_);
    case Qt::AccessibleDescriptionRole:
        return describe(*asset).join(u". ");
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText((QStringList(nameOf(shown_, *asset)) + describe(*asset)).join(u'\n'));
    default:
        return {};
    }
}

bool AssetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const auto asset = assetAt(index);
    if (asset && role == Qt::EditRole)
        emit renameRequested(*asset, value.toString());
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

} // namespace brick::editor
