#pragma once

#include "editor/widgets/asset_editor.h"

class QLabel;
class QLineEdit;

namespace brick::editor {

/// The pack's author, and how near it is to each of its limits.
class PackEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit PackEditor(Document& document);

protected:
    void refresh() override;

private:
    QLineEdit* author_;
    QLabel* file_;
    QLabel* size_;
    std::array<QLabel*, kAssetKindCount> counts_{};
};

} // namespace brick::editor
