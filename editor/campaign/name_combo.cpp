#include "editor/campaign/name_combo.h"

#include "support/bytes.h"

namespace brick::editor {

NameCombo::NameCombo(AssetKind kind, const QString& noneLabel) : kind_(kind), noneLabel_(noneLabel) {
    connect(this, &QComboBox::activated, this, [this](int row) { emit nameChosen(names_.value(row)); });
}

void NameCombo::showName(const PackView& pack, const QString& name) {
    QStringList labels;
    names_.clear();
    const auto add = [&](const QString& label, const QString& value) {
        labels += label;
        names_ += value;
    };
    if (!noneLabel_.isEmpty())
        add(noneLabel_, {});
    for (int index = 0; index < pack.count(kind_); ++index) {
        const QString own = toQString(pack.nameOf(kind_, index));
        // The sprites that the game uses are too small, or too plain, for a card.
        if (kind_ != AssetKind::Sprite || pack.spriteAsset(index).role == SpriteRole::Spare || own == name)
            add(own, own);
    }
    if (!names_.contains(name))
        add(tr("%1 (missing)").arg(name), name);
    if (std::exchange(labels_, labels) != labels) {
        clear();
        addItems(labels);
    }
    setCurrentIndex(int(names_.indexOf(name)));
}

} // namespace brick::editor
