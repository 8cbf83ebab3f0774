#pragma once

#include "editor/widgets/asset_editor.h"

#include <map>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace brick::editor {

/// What the pack says of itself, what it opens with, and how near it is to each of its limits.
class PackEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit PackEditor(Document& document);

protected:
    void refresh() override;

private:
    void addStartRows();
    QPlainTextEdit* makeTextField(PackText which, const QString& hint);
    void setText(PackText which, const QString& text, Step step);

    QLineEdit* author_;
    QLineEdit* id_;
    std::map<PackText, QPlainTextEdit*> texts_;
    std::map<AssetKind, QComboBox*> starts_;
    QFormLayout* startForm_ = nullptr;
    QLabel* file_;
    QLabel* size_;
    std::array<QLabel*, kAssetKindCount> counts_{};
};

} // namespace brick::editor
