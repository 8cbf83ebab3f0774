#pragma once

#include "editor/document/document.h"

#include <QComboBox>

namespace brick::editor {

/// Shows and sets the document's chosen asset of one kind.
class AssetCombo : public QComboBox {
    Q_OBJECT

public:
    AssetCombo(Document& document, AssetKind kind);

private:
    void follow();

    Document& document_;
    AssetKind kind_;
    QStringList names_;
};

} // namespace brick::editor
