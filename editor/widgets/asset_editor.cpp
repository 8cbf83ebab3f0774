#include "editor/widgets/asset_editor.h"

namespace brick::editor {

AssetEditor::AssetEditor(Document& document, AssetKind kind) : document_(document), kind_(kind) {
    connect(&document, &Document::changed, this, &AssetEditor::refreshIfSeen);
    connect(&document, &Document::selectionChanged, this, &AssetEditor::refreshIfSeen);
}

void AssetEditor::showEvent(QShowEvent* /*event*/) {
    refreshIfSeen();
}

void AssetEditor::refreshIfSeen() {
    if (isVisible() && countOf(document_.pack(), kind_) > 0)
        refresh();
}

} // namespace brick::editor
