#include "editor/import/export_dialog.h"

#include "editor/widgets/asset_words.h"
#include "support/literals.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace brick::editor {

QList<AssetId> ExportDialog::exportable(const Pack& pack) {
    QList<AssetId> assets = formats::allAssets(pack);
    assets.removeIf([](AssetId asset) { return formats::formatsFor(asset.kind).isEmpty(); });
    return assets;
}

ExportDialog::ExportDialog(Pack pack, AssetId first, QWidget* parent)
    : QDialog(parent), pack_(std::move(pack)), assets_(exportable(pack_)), layout_(new QFormLayout(this)),
      asset_(new QComboBox), format_(new QComboBox), frame_(new QSpinBox), scale_(new QSpinBox) {
    setWindowTitle(tr("Export"));
    for (const AssetId asset : std::as_const(assets_))
        asset_->addItem(tr("%1: %2").arg(wordsFor(asset.kind).singular, nameOf(pack_, asset)));
    asset_->setCurrentIndex(std::max(int(assets_.indexOf(first)), 0));
    format_->setObjectName("format");
    format_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    frame_->setSpecialValueText(tr("All"));
    scale_->setObjectName("scale");
    scale_->setRange(1, formats::kLargestScale);
    scale_->setSuffix(u"×"_s);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    layout_->addRow(tr("&Asset"), asset_);
    layout_->addRow(tr("&Format"), format_);
    layout_->addRow(tr("F&rame"), frame_);
    layout_->addRow(tr("&Scale"), scale_);
    layout_->addRow(buttons);
    layout_->setSizeConstraint(QLayout::SetFixedSize);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(asset_, &QComboBox::currentIndexChanged, this, &ExportDialog::showFormats);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showOptions);
    showFormats();
}

const formats::Format& ExportDialog::format() const {
    return *formats::formatsFor(asset().kind)[format_->currentIndex()];
}

Result<formats::Exported> ExportDialog::exported() const {
    return formats::exportAsset(
        pack_, asset(), format(),
        {scale_->value(), frame_->value() == 0 ? std::nullopt : std::optional(frame_->value() - 1)});
}

AssetId ExportDialog::asset() const {
    return assets_[asset_->currentIndex()];
}

void ExportDialog::showFormats() {
    const QSignalBlocker quiet(format_);
    const QString last = format_->currentText();
    format_->clear();
    for (const formats::Format* format : formats::formatsFor(asset().kind))
        format_->addItem(format->filter());
    format_->setCurrentText(last);
    showOptions();
}

void ExportDialog::showOptions() {
    frame_->setMaximum(
        asset().kind == AssetKind::Sprite ? int(pack_.sprites.at(asset().index).content.frames.size()) : 0);
    layout_->setRowVisible(frame_, frame_->maximum() > 1);
    layout_->setRowVisible(scale_, format().canScale);
}

} // namespace brick::editor
