#include "editor/widgets/asset_editor.h"

#include "editor/widgets/fold.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace brick::editor {

AssetEditor::AssetEditor(Document& document, AssetKind kind) : document_(document), kind_(kind) {
    connect(&document, &Document::changed, this, &AssetEditor::refreshIfSeen);
    connect(&document, &Document::selectionChanged, this, &AssetEditor::refreshIfSeen);
}

AssetEditor::~AssetEditor() {
    delete panels_;
}

void AssetEditor::addPanel(Fold* panel, int place) {
    if (panels_ == nullptr) {
        panels_ = new QWidget;
        auto* column = new QVBoxLayout(panels_);
        column->setContentsMargins({});
        column->setSpacing(2);
    }
    static_cast<QVBoxLayout*>(panels_->layout())->insertWidget(place, panel);
    remember(panel->toggle());
}

void AssetEditor::addFoldTo(FoldPage& page, Fold* fold, FoldPage::Column column) {
    page.add(fold, column);
    remember(fold->toggle());
    if (focusProxy() == nullptr)
        setFocusProxy(fold);
}

void AssetEditor::showEvent(QShowEvent* /*event*/) {
    refreshIfSeen();
}

void AssetEditor::refreshIfSeen() {
    if (isVisible() && countOf(document_.pack(), kind_) > 0)
        refresh();
}

} // namespace brick::editor
