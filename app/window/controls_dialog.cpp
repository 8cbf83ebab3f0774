#include "app/window/controls_dialog.h"

#include "emulator/input/key_repeat_filter.h"
#include "support/literals.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace brick::app {
namespace {

using namespace emulator;

struct ControlRow {
    Control control;
    const char* title;
};

const ControlRow kControlRows[] = {
    {controlOf(Key::Two), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "2 (up)")},
    {controlOf(Key::Eight), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "8 (down)")},
    {controlOf(Key::Four), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "4 (left)")},
    {controlOf(Key::Six), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "6 (right)")},
    {controlOf(Key::Navi), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "Navi (select)")},
    {controlOf(Key::C), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "C (back)")},
    {Control::Pause, QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "Pause")},
    {controlOf(Key::Up), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "Scroll up")},
    {controlOf(Key::Down), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "Scroll down")},
    {controlOf(Key::Star), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "* (turn left)")},
    {controlOf(Key::Hash), QT_TRANSLATE_NOOP("brick::app::ControlsDialog", "# (turn right)")},
    {controlOf(Key::One), "1"},
    {controlOf(Key::Three), "3"},
    {controlOf(Key::Five), "5"},
    {controlOf(Key::Seven), "7"},
    {controlOf(Key::Nine), "9"},
    {controlOf(Key::Zero), "0"},
};

enum ControlColumn { KeyboardColumn, GamepadColumn, ControlColumnCount };

QString buttonTitle(const QString& button) {
    const QMap<QString, QString> titles{{u"dpup"_s, ControlsDialog::tr("D-pad up")},
                                        {u"dpdown"_s, ControlsDialog::tr("D-pad down")},
                                        {u"dpleft"_s, ControlsDialog::tr("D-pad left")},
                                        {u"dpright"_s, ControlsDialog::tr("D-pad right")},
                                        {u"lefty-"_s, ControlsDialog::tr("Stick up")},
                                        {u"lefty+"_s, ControlsDialog::tr("Stick down")},
                                        {u"leftx-"_s, ControlsDialog::tr("Stick left")},
                                        {u"leftx+"_s, ControlsDialog::tr("Stick right")},
                                        {u"leftshoulder"_s, u"L1"_s},
                                        {u"rightshoulder"_s, u"R1"_s},
                                        {u"lefttrigger+"_s, u"L2"_s},
                                        {u"righttrigger+"_s, u"R2"_s},
                                        {u"leftstick"_s, u"L3"_s},
                                        {u"rightstick"_s, u"R3"_s}};
    return titles.value(button, button.left(1).toUpper() + button.mid(1));
}

} // namespace

ControlsDialog::ControlsDialog(Preferences& preferences, const Gamepads& gamepads, QWidget* parent)
    : QDialog(parent), preferences_(preferences), gamepads_(gamepads),
      keyboard_(preferences.options().keyboard), gamepad_(preferences.options().gamepad),
      table_(new QTableWidget(std::size(kControlRows), ControlColumnCount)),
      add_(new QPushButton(tr("&Add a key or button"))), status_(new QLabel) {
    setWindowTitle(tr("Controls"));
    table_->setAccessibleName(tr("Controls"));
    table_->setHorizontalHeaderLabels({tr("Keyboard"), tr("Gamepad")});
    for (int row = 0; row < table_->rowCount(); ++row)
        table_->setVerticalHeaderItem(row, new QTableWidgetItem(tr(kControlRows[row].title)));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setCurrentCell(0, KeyboardColumn);
    table_->installEventFilter(this);
    new KeyRepeatFilter(table_);
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    add_->setCheckable(true);

    auto* clear = new QPushButton(tr("C&lear"));
    auto* edits = new QHBoxLayout;
    edits->addWidget(add_);
    edits->addWidget(clear);
    edits->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_);
    column->addLayout(edits);
    column->addWidget(status_);
    column->addWidget(buttons);

    connect(add_, &QPushButton::toggled, this, &ControlsDialog::setListening);
    connect(table_, &QTableWidget::cellDoubleClicked, add_, [this] { add_->setChecked(true); });
    connect(table_, &QTableWidget::currentCellChanged, add_, [this] { add_->setChecked(false); });
    connect(clear, &QPushButton::clicked, this, &ControlsDialog::clearCell);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        keyboard_ = defaultKeyboardBindings();
        gamepad_ = defaultGamepadBindings();
        refresh();
    });
    connect(&gamepads, &Gamepads::namesChanged, this, &ControlsDialog::refresh);
    connect(&gamepads, &Gamepads::buttonChanged, this, [this](const QString& button, bool isDown) {
        if (isDown && add_->isChecked())
            bind(gamepad_, button);
    });
    refresh();
    resize(560, table_->verticalHeader()->length() + 140);
}

void ControlsDialog::accept() {
    preferences_.change([this](Options& options) {
        options.keyboard = keyboard_;
        options.gamepad = gamepad_;
    });
    QDialog::accept();
}

bool ControlsDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!add_->isChecked() ||
        (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    event->accept();
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (const QString input = inputNameOf(key);
        key.type() == QEvent::KeyPress && !key.isAutoRepeat() && !input.isEmpty())
        bind(keyboard_, input);
    return true;
}

void ControlsDialog::setListening(bool isListening) {
    if (isListening)
        table_->setFocus();
    refresh();
}

void ControlsDialog::bind(Bindings& bindings, const QString& input) {
    bindings[input] = kControlRows[table_->currentRow()].control;
    add_->setChecked(false);
}

void ControlsDialog::clearCell() {
    Bindings& bindings = table_->currentColumn() == GamepadColumn ? gamepad_ : keyboard_;
    for (const QString& input : bindings.keys(kControlRows[table_->currentRow()].control))
        bindings.remove(input);
    refresh();
}

void ControlsDialog::refresh() {
    for (int row = 0; row < table_->rowCount(); ++row) {
        QStringList buttons = gamepad_.keys(kControlRows[row].control);
        std::ranges::transform(buttons, buttons.begin(), buttonTitle);
        table_->setItem(row, KeyboardColumn,
                        new QTableWidgetItem(keyboard_.keys(kControlRows[row].control).join(u", ")));
        table_->setItem(row, GamepadColumn, new QTableWidgetItem(buttons.join(u", ")));
    }
    const QString pads = gamepads_.names().isEmpty() ? tr("No gamepad is plugged in.")
                                                     : tr("Gamepads: %1").arg(gamepads_.names().join(u", "));
    const QString advice =
        add_->isChecked()
            ? tr("Press the key or button for %1.").arg(tr(kControlRows[table_->currentRow()].title))
            : tr("Letters are named by their place on a US keyboard.");
    status_->setText(advice + u'\n' + pads);
}

} // namespace brick::app
