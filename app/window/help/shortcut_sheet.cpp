#include "app/window/help/shortcut_sheet.h"

#include "support/theme/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace brick::app {
namespace {

enum SheetColumn { CommandColumn, KeysColumn, ButtonsColumn };

/// Draws each of a cell's keys on a cap of its own.
class KeyCaps : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (index.column() == CommandColumn)
            return QStyledItemDelegate::paint(painter, option, index);
        QRect cap = option.rect.adjusted(kBetween, kBetween, 0, -kBetween);
        painter->setPen(option.palette.buttonText().color());
        for (const QString& key : index.data(Qt::UserRole).toStringList()) {
            cap.setWidth(widthOf(key, option));
            theme::paintBox(*painter, cap, theme::kControlRadius, option.palette.button().color(),
                            option.palette.mid().color());
            painter->drawText(cap, Qt::AlignCenter, key);
            cap.translate(cap.width() + kBetween, 0);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int width = theme::kMargin;
        for (const QString& key : index.data(Qt::UserRole).toStringList())
            width += widthOf(key, option) + kBetween;
        return {width, option.fontMetrics.height() + 4 * kBetween};
    }

private:
    static constexpr int kBetween = 4;

    static int widthOf(const QString& key, const QStyleOptionViewItem& option) {
        return std::max(option.fontMetrics.horizontalAdvance(key), theme::kMargin) + theme::kMargin;
    }
};

} // namespace

ShortcutSheet::ShortcutSheet(QList<ShortcutGroup> groups, QWidget& parent)
    : QDialog(&parent), groups_(std::move(groups)), search_(new QLineEdit), titles_(new QListWidget),
      rows_(new QTreeWidget) {
    setWindowTitle(tr("Shortcuts"));
    search_->setAccessibleName(tr("Find a command or a key"));
    search_->setPlaceholderText(tr("Find a command or a key"));
    search_->setClearButtonEnabled(true);
    titles_->setAccessibleName(tr("Groups"));
    titles_->setFrameShape(QFrame::NoFrame);
    titles_->viewport()->setAutoFillBackground(false);
    titles_->setFixedWidth(fontMetrics().averageCharWidth() * 20);
    for (const ShortcutGroup& group : std::as_const(groups_))
        (new QListWidgetItem(group.title, titles_))
            ->setSizeHint({0, fontMetrics().height() + theme::kMargin});
    rows_->setAccessibleName(tr("Shortcuts"));
    rows_->setHeaderLabels({tr("Command"), tr("Keyboard"), tr("Gamepad")});
    rows_->setRootIsDecorated(false);
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    rows_->setItemDelegate(new KeyCaps(rows_));
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->header()->setSectionResizeMode(CommandColumn, QHeaderView::Stretch);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(theme::kGap);
    grid->addWidget(titles_, 0, 0, 3, 1);
    grid->addWidget(search_, 0, 1);
    grid->addWidget(rows_, 1, 1);
    grid->addWidget(theme::makeMutedLabel(tr("Game > Controls changes the keys that you play with.")), 2, 1);

    connect(search_, &QLineEdit::textChanged, this, &ShortcutSheet::fillRows);
    connect(titles_, &QListWidget::currentRowChanged, this, &ShortcutSheet::fillRows);
    titles_->setCurrentRow(0);
    search_->setFocus();
    resize(QSize(760, 680).boundedTo(screen()->availableSize() * 0.9));
}

void ShortcutSheet::fillRows() {
    const QString wanted = search_->text().trimmed();
    titles_->setEnabled(wanted.isEmpty());
    rows_->clear();
    bool hasButtons = false;
    for (const ShortcutGroup& group : wanted.isEmpty() ? groups_.mid(titles_->currentRow(), 1) : groups_) {
        for (const auto& [command, keys, buttons] : group.shortcuts) {
            if (!command.contains(wanted, Qt::CaseInsensitive) &&
                !(keys + buttons).contains(wanted, Qt::CaseInsensitive))
                continue;
            auto* row = new QTreeWidgetItem(
                rows_, {wanted.isEmpty() ? command : tr("%1 › %2").arg(group.title, command), keys.join(u' '),
                        buttons.join(u' ')});
            row->setData(KeysColumn, Qt::UserRole, keys);
            row->setData(ButtonsColumn, Qt::UserRole, buttons);
            hasButtons = hasButtons || !buttons.isEmpty();
        }
    }
    rows_->setColumnHidden(ButtonsColumn, !hasButtons);
}

} // namespace brick::app
