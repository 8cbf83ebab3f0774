#pragma once

#include "editor/formats/registry.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace brick::editor {

/// Asks which asset is to be written out, and how.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The assets that some format can hold.
    static QList<AssetId> exportable(const Pack& pack);

    /// `pack` must have such an asset.
    ExportDialog(Pack pack, AssetId first, QWidget* parent = nullptr);

    QString assetName() const { return nameOf(pack_, asset()); }
    const formats::Format& format() const;
    Result<formats::Exported> exported() const;

private:
    AssetId asset() const;
    void showFormats();
    void showOptions();

    Pack pack_;
    QList<AssetId> assets_;
    QFormLayout* layout_;
    QComboBox* asset_;
    QComboBox* format_;
    QSpinBox* frame_;
    QSpinBox* scale_;
};

} // namespace brick::editor
