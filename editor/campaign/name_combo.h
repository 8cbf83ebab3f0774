#pragma once

#include "core/pack/pack_view.h"
#include "editor/widgets/eliding_combo.h"

namespace brick::editor {

/// Picks the name by which a stage or a campaign refers to an asset.
class NameCombo : public ElidingCombo {
    Q_OBJECT

public:
    /// With `noneLabel`, the first row stands for no name.
    explicit NameCombo(AssetKind kind, const QString& noneLabel = {});

    /// A name that `pack` lacks is listed too, as missing.
    void showName(const PackView& pack, const QString& name);

signals:
    void nameChosen(const QString& name);

private:
    AssetKind kind_;
    QString noneLabel_;
    QStringList labels_;
    QStringList names_;
};

} // namespace brick::editor
