#include "app/window/replays/save_slot_dialog.h"

#include "emulator/lcd/lcd_widget.h"
#include "emulator/replay/save_slot.h"
#include "support/theme/widgets.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace brick::app {
namespace {

constexpr int kSlotColumns = 3;
constexpr int kCanLoadRole = Qt::UserRole;

/// Selection frames it, where Qt would tint it.
QIcon slotIcon(const QImage& picture, bool isFilled, const QWidget& dialog) {
    QPixmap pixmap(picture.size());
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.setOpacity(isFilled ? 1 : 0.2);
        painter.drawImage(0, 0, picture);
    }
    pixmap.setDevicePixelRatio(dialog.devicePixelRatioF());
    QIcon icon(pixmap);
    {
        QPainter painter(&pixmap);
        theme::paintBox(painter, QRectF({}, pixmap.deviceIndependentSize()), 0, {},
                        dialog.palette().highlight().color(), 3);
    }
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

QListWidget* SaveSlotDialog::makeList(const replay::Archive& archive, const emulator::Emulator& emulator,
                                      const emulator::LcdOptions& lcd) const {
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Save slots"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setFrameShape(QFrame::NoFrame);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The frame round the picture marks the chosen slot, so its caption needs no box.
    QPalette plain = palette();
    plain.setBrush(QPalette::Base, plain.window());
    plain.setBrush(QPalette::HighlightedText, plain.highlight());
    plain.setBrush(QPalette::Highlight, plain.window());
    list->setPalette(plain);

    const qreal ratio = devicePixelRatioF();
    emulator::LcdOptions square = lcd;
    square.tallness = 0;
    for (int number = 1; number <= replay::SaveSlot::kCount; ++number) {
        const QString path = archive.slotPath(number, emulator.pack().view());
        const auto slot = replay::readSaveSlot(path, emulator.pack().view());
        const QImage picture =
            renderLcd(slot ? slot->picture : Canvas(), emulator.palette(), qRound(2 * ratio), {}, square);
        const QString text =
            slot ? tr("Slot %1: %2 points").arg(number).arg(slot->game.score) + u'\n' +
                       QLocale().toString(slot->time, QLocale::ShortFormat)
                 : tr("Slot %1").arg(number) + u'\n' + (QFile::exists(path) ? tr("Damaged") : tr("Empty"));
        auto* item = new QListWidgetItem(slotIcon(picture, bool(slot), *this), text, list);
        item->setData(kCanLoadRole, bool(slot));
        list->setIconSize(picture.size() / ratio);
    }
    const QSize cell =
        list->iconSize() + QSize(2 * theme::kMargin, 2 * fontMetrics().height() + 2 * theme::kMargin);
    list->setGridSize(cell);
    for (int row = 0; row < list->count(); ++row)
        list->item(row)->setSizeHint(cell - QSize(theme::kGap, theme::kGap));
    list->setFixedSize(kSlotColumns * cell.width() + theme::kGap,
                       replay::SaveSlot::kCount / kSlotColumns * cell.height());
    return list;
}

SaveSlotDialog::SaveSlotDialog(const replay::Archive& archive, const emulator::Emulator& emulator,
                               const emulator::LcdOptions& lcd, int current, bool canSave, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Save slots"));
    QListWidget* list = makeList(archive, emulator, lcd);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* load = buttons->addButton(tr("&Load"), QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    save->setEnabled(canSave);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(list);
    column->addWidget(
        theme::makeMutedLabel(tr("A game that is saved or loaded stays out of the top scores.")));
    column->addWidget(buttons);

    connect(list, &QListWidget::currentItemChanged, this, [load, save](const QListWidgetItem* item) {
        const bool isFilled = item != nullptr && item->data(kCanLoadRole).toBool();
        load->setEnabled(isFilled);
        save->setText(isFilled ? tr("&Save over it") : tr("&Save here"));
        // Enter never destroys a save.
        (isFilled ? load : save)->setDefault(true);
    });
    list->setCurrentRow(current - 1);
    list->setFocus();
    connect(list, &QListWidget::itemDoubleClicked, this,
            [load, save] { (load->isEnabled() ? load : save)->click(); });
    connect(load, &QPushButton::clicked, this, [this, list] { emit loadRequested(list->currentRow() + 1); });
    connect(save, &QPushButton::clicked, this, [this, list] { emit saveRequested(list->currentRow() + 1); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace brick::app
