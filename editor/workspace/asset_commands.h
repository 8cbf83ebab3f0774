#pragma once

// Changes to the lists of assets. Each is one undoable step; a refusal is announced by the document.

#include "editor/document/document.h"

namespace brick::editor {

void addAsset(Document& document, AssetKind kind);
/// These take assets in the order of the pack. Two of them give the places of the copies or the moved assets.
QList<AssetId> duplicateAssets(Document& document, const QList<AssetId>& assets);
void removeAssets(Document& document, const QList<AssetId>& assets);
/// Puts assets of one kind together, before the one that is now at `place`.
QList<AssetId> moveAssets(Document& document, const QList<AssetId>& assets, int place);
/// Whether a pack can open with it.
bool canBeDefault(const Document& document, AssetId asset);
void makeDefault(Document& document, AssetId asset);
/// An empty name is passed over, and one that is taken gets a number. A stage's own maze of the same name
/// is renamed with it.
void renameAsset(Document& document, AssetId asset, const QString& name);

} // namespace brick::editor
