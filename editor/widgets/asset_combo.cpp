#include "editor/widgets/asset_combo.h"

#include "editor/widgets/asset_words.h"

namespace brick::editor {

AssetCombo::AssetCombo(Document& document, AssetKind kind) : document_(document), kind_(kind) {
    setAccessibleName(wordsFor(kind).singular);
    connect(this, &QComboBox::activated, this, [this](int index) { document_.choose({kind_, index}); });
    connect(&document, &Document::changed, this, &AssetCombo::refresh);
    connect(&document, &Document::selectionChanged, this, &AssetCombo::refresh);
    refresh();
}

void AssetCombo::refresh() {
    QStringList names;
    visitList(document_.pack(), kind_, [&](const auto& assets) {
        for (const auto& asset : assets)
            names += asset.name;
    });
    setEnabled(!names.isEmpty());
    if (names.isEmpty())
        names += tr("Built-in");
    if (std::exchange(names_, names) != names) {
        clear();
        addItems(names);
    }
    setCurrentIndex(document_.chosenIndex(kind_));
}

} // namespace brick::editor
