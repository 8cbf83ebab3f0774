#include "app/window/play/controls_dialog.h"

#include "emulator/input/key_repeat_filter.h"
#include "emulator/input_titles.h"
#include "support/literals.h"
#include "support/theme/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace brick::app {
namespace {

using namespace emulator;

enum ControlColumn { NameColumn, KeyboardColumn, GamepadColumn };
/// A row's item type. The number of its Control or HotKey is its Qt::UserRole.
enum ControlRow { PhoneKeyRow = QTreeWidgetItem::UserType, HotKeyRow };

int numberOf(const QTreeWidgetItem& row) {
    return row.data(NameColumn, Qt::UserRole).toInt();
}

bool isBindable(const QTreeWidgetItem* row) {
    return row != nullptr && row->parent() != nullptr;
}

void copyBindings(const Options& from, Options& to) {
    to.keyboard = from.keyboard;
    to.gamepad = from.gamepad;
    to.hotKeys = from.hotKeys;
    to.hotButtons = from.hotButtons;
}

} // namespace

ControlsDialog::ControlsDialog(Preferences& preferences, const Gamepads& gamepads, QList<FixedShortcut> fixed,
                               QWidget* parent)
    : QDialog(parent), preferences_(preferences), gamepads_(gamepads), fixed_(std::move(fixed)),
      edited_(preferences.options()), list_(new QTreeWidget), change_(new QPushButton(tr("C&hange"))),
      add_(new QPushButton(tr("&Add a key or button"))), clear_(new QPushButton(tr("C&lear"))),
      clashes_(new theme::ToneLabel(theme::Tone::Error)), status_(theme::makeMutedLabel()) {
    setWindowTitle(tr("Controls"));
    fillList();
    list_->installEventFilter(this);
    new KeyRepeatFilter(list_);
    clashes_->setWordWrap(true);

    auto* edits = new QHBoxLayout;
    for (QPushButton* button : {change_, add_, clear_}) {
        button->setAutoDefault(false);
        edits->addWidget(button);
    }
    edits->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addLayout(edits);
    column->addWidget(clashes_);
    column->addWidget(status_);
    column->addWidget(buttons);

    for (QPushButton* button : {change_, add_}) {
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, button](bool isOn) { listen(isOn ? button : nullptr); });
    }
    connect(list_, &QTreeWidget::itemDoubleClicked, this,
            [this](const QTreeWidgetItem* row) { listen(isBindable(row) ? change_ : nullptr); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { listen(nullptr); });
    connect(clear_, &QPushButton::clicked, this, [this] {
        setInputs(std::max<int>(list_->currentColumn(), KeyboardColumn), {});
        listen(nullptr);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        edited_ = {};
        listen(nullptr);
    });
    connect(&gamepads, &Gamepads::namesChanged, this, &ControlsDialog::refresh);
    connect(&gamepads, &Gamepads::buttonChanged, this, [this](const QString& button, bool isDown) {
        if (isDown && isListening())
            bind(GamepadColumn, button);
    });
    refresh();
    resize(QSize(640, 720).boundedTo(screen()->availableSize() * 0.9));
}

void ControlsDialog::fillList() {
    list_->setAccessibleName(tr("Controls"));
    list_->setHeaderLabels({QString(), tr("Keyboard"), tr("Gamepad")});
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->setSelectionBehavior(QAbstractItemView::SelectItems);
    list_->setAlternatingRowColors(true);
    const auto addGroup = [this](const QString& title) {
        auto* group = new QTreeWidgetItem(list_, {title});
        group->setFont(NameColumn, theme::headingFont(font(), theme::Heading::Section));
        group->setExpanded(true);
        return group;
    };
    const auto addRow = [this](QTreeWidgetItem* group, ControlRow type, int number, const QString& title) {
        auto* row = new QTreeWidgetItem(group, {title}, type);
        row->setData(NameColumn, Qt::UserRole, number);
        row->setSizeHint(NameColumn, {0, fontMetrics().height() + theme::kGap});
    };
    QTreeWidgetItem* phone = addGroup(tr("Phone keys"));
    for (const Control control : kControlOrder)
        addRow(phone, PhoneKeyRow, int(control), titleOf(control));
    QTreeWidgetItem* hot = addGroup(tr("Shortcuts"));
    for (int index = 0; index < kHotKeyCount; ++index)
        addRow(hot, HotKeyRow, index, titleOf(HotKey(index)));
    list_->setCurrentItem(phone->child(0), KeyboardColumn);
}

void ControlsDialog::accept() {
    preferences_.change([this](Options& options) { copyBindings(edited_, options); });
    QDialog::accept();
}

bool ControlsDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (!isListening()) {
        // Enter acts on the row, where it would otherwise close the dialog.
        const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
        if (key.type() != QEvent::KeyPress || (!isEnter && key.key() != Qt::Key_Delete))
            return false;
        if (!key.isAutoRepeat())
            (isEnter ? change_ : clear_)->click();
        return true;
    }
    event->accept();
    const QString input =
        list_->currentItem()->type() == HotKeyRow ? hotKeyNamesOf(key).value(0) : inputNameOf(key);
    if (key.type() == QEvent::KeyPress && !key.isAutoRepeat() && !input.isEmpty())
        bind(KeyboardColumn, input);
    return true;
}

bool ControlsDialog::isListening() const {
    return change_->isChecked() || add_->isChecked();
}

void ControlsDialog::listen(QPushButton* button) {
    change_->setChecked(button == change_);
    add_->setChecked(button == add_);
    if (button != nullptr)
        list_->setFocus();
    refresh();
    sideEffect_.clear();
}

QStringList ControlsDialog::inputsOf(const QTreeWidgetItem& row, int column) const {
    if (row.type() == HotKeyRow)
        return (column == GamepadColumn ? edited_.hotButtons : edited_.hotKeys)[numberOf(row)];
    return emulator::inputsOf(Control(numberOf(row)),
                              column == GamepadColumn ? edited_.gamepad : edited_.keyboard);
}

void ControlsDialog::setInputs(int column, const QStringList& inputs) {
    const QTreeWidgetItem& row = *list_->currentItem();
    if (row.type() == HotKeyRow) {
        (column == GamepadColumn ? edited_.hotButtons : edited_.hotKeys)[numberOf(row)] = inputs;
        return;
    }
    Bindings& bindings = column == GamepadColumn ? edited_.gamepad : edited_.keyboard;
    for (const QString& input : inputsOf(row, column))
        bindings.remove(input);
    for (const QString& input : inputs) {
        if (bindings.contains(input))
            sideEffect_ = tr("%1 was taken from the phone key %2.")
                              .arg(column == GamepadColumn ? buttonTitle(input) : keyTitle(input),
                                   titleOf(bindings[input]));
        bindings[input] = Control(numberOf(row));
    }
}

void ControlsDialog::bind(int column, const QString& input) {
    QStringList inputs = add_->isChecked() ? inputsOf(*list_->currentItem(), column) : QStringList();
    if (!inputs.contains(input))
        inputs += input;
    setInputs(column, inputs);
    listen(nullptr);
}

void ControlsDialog::refresh() {
    const QList<Clash> clashes = clashesIn(edited_, fixed_);
    for (QTreeWidgetItemIterator row(list_, QTreeWidgetItemIterator::NoChildren); *row != nullptr; ++row) {
        for (const int column : {KeyboardColumn, GamepadColumn}) {
            QStringList inputs = inputsOf(**row, column);
            const bool hasClash = std::ranges::any_of(clashes, [&](const Clash& clash) {
                return clash.isButton == (column == GamepadColumn) && inputs.contains(clash.input);
            });
            std::ranges::transform(inputs, inputs.begin(), column == GamepadColumn ? buttonTitle : keyTitle);
            (*row)->setText(column, inputs.join(u", "));
            (*row)->setIcon(column, hasClash ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon());
            (*row)->setData(column, Qt::ForegroundRole,
                            hasClash ? theme::colourOf(theme::Tone::Error, palette()) : QVariant());
        }
    }
    constexpr qsizetype kMostListed = 3;
    QStringList lines;
    for (const Clash& clash : clashes.mid(0, kMostListed))
        lines += clash.text;
    clashes_->setText(lines.join(u'\n'));
    clashes_->setVisible(!lines.isEmpty());

    for (QPushButton* button : {change_, add_, clear_})
        button->setEnabled(isBindable(list_->currentItem()));
    QString advice =
        sideEffect_.isEmpty() ? tr("Letters are named by their place on a US keyboard.") : sideEffect_;
    if (isListening())
        advice = tr("Press the key or button for %1.").arg(list_->currentItem()->text(NameColumn));
    const QString pads = gamepads_.names().isEmpty() ? tr("No gamepad is plugged in.")
                                                     : tr("Gamepads: %1").arg(gamepads_.names().join(u", "));
    status_->setText(advice + u'\n' + pads);
    status_->setForegroundRole(isListening() ? QPalette::Highlight : QPalette::PlaceholderText);
}

} // namespace brick::app
