#pragma once

// Changes to the lists of assets. Each is one undoable step; a refusal is announced by the document.

#include "editor/document/document.h"

namespace brick::editor {

void addAsset(Document& document, AssetKind kind);
void duplicateAsset(Document& document, AssetId asset);
void removeAsset(Document& document, AssetId asset);
void moveAsset(Document& document, AssetId asset, int toIndex);
/// An empty name is passed over, and one that is taken gets a number.
void renameAsset(Document& document, AssetId asset, const QString& name);

} // namespace brick::editor
