#pragma once

#include "editor/document/document.h"
#include "editor/widgets/eliding_combo.h"

namespace brick::editor {

/// Shows and sets the document's chosen asset of one kind.
class AssetCombo : public ElidingCombo {
    Q_OBJECT

public:
    AssetCombo(Document& document, AssetKind kind);

private:
    void refresh();

    Document& document_;
    AssetKind kind_;
    QStringList names_;
};

} // namespace brick::editor
