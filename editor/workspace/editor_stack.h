#pragma once

#include "editor/widgets/asset_editor.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QStackedLayout;
class QToolButton;

namespace brick::editor {

/// The current asset's name, over its editor. Each kind's editor is built when it is first needed.
class EditorStack : public QWidget {
    Q_OBJECT

public:
    /// `prepare` is called with each editor before it is shown.
    EditorStack(Document& document, std::function<void(AssetEditor&)> prepare);

    AssetEditor& editor() const { return *editor_; }
    /// These go at the two ends of the name's row.
    void addToHeader(QWidget* first, QWidget* last);

signals:
    void editorChanged();

private:
    void refresh();
    void showOwner();

    Document& document_;
    std::function<void(AssetEditor&)> prepare_;
    QAction* openOwner_;
    /// Made when an asset first has an owner.
    QToolButton* ownerButton_ = nullptr;
    QLabel* kind_;
    QLineEdit* name_;
    /// The asset whose name is in the field.
    AssetId named_;
    QBoxLayout* header_;
    QStackedLayout* stack_;
    std::array<AssetEditor*, kAssetKindCount> editors_{};
    AssetEditor* editor_ = nullptr;
};

} // namespace brick::editor
