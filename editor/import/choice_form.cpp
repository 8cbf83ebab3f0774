// How the form works. Its rows are in choice_rows.cpp.

#include "editor/import/choice_form.h"

#include "editor/widgets/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace brick::editor {

void ChoiceForm::showEffective(const Choices& effective) {
    effective_ = effective;
    isRefreshing_ = true;
    for (const auto& refresh : std::as_const(refreshers_))
        refresh();
    isRefreshing_ = false;
}

void ChoiceForm::moveBy(QPoint distance) {
    edit([&] { choices_.offset = effective_.offset.value_or(QPoint()) + distance; });
}

void ChoiceForm::reset() {
    edit([&] { choices_ = {}; });
}

int ChoiceForm::previewedRow() const {
    int ticked = 0;
    for (int row = 0; list_ != nullptr && row < list_->currentRow(); ++row)
        ticked += int(list_->item(row)->checkState() == Qt::Checked);
    return ticked;
}

void ChoiceForm::edit(const std::function<void()>& change) {
    if (isRefreshing_)
        return;
    change();
    emit changed();
}

QComboBox* ChoiceForm::combo(const char* name, const QStringList& items,
                             std::function<int(const Choices&)> get, std::function<void(int)> set) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    box->addItems(items);
    refreshers_ += [this, box, get = std::move(get)] { box->setCurrentIndex(get(effective_)); };
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, set = std::move(set)](int index) { edit([&] { set(index); }); });
    return box;
}

QSpinBox* ChoiceForm::spin(const char* name, int lowest, int highest, std::function<int(const Choices&)> get,
                           std::function<void(int)> set) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    refreshers_ += [this, box, get = std::move(get)] { showValue(*box, get(effective_)); };
    connect(box, &QSpinBox::valueChanged, this,
            [this, set = std::move(set)](int value) { edit([&] { set(value); }); });
    return box;
}

QLineEdit* ChoiceForm::textField(const char* name, std::optional<QString> Choices::*choice) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    refreshers_ += [this, field, choice] {
        if (!(choices_.*choice)) {
            field->setText((effective_.*choice).value_or(QString()));
            field->setCursorPosition(0);
        }
    };
    connect(field, &QLineEdit::textEdited, this,
            [this, choice](const QString& text) { edit([&] { choices_.*choice = text; }); });
    return field;
}

QListWidget* ChoiceForm::checkList(const char* name, const QStringList& items,
                                   std::function<QList<int>(const Choices&)> get,
                                   std::function<void(const QList<int>&)> set) {
    list_ = new QListWidget;
    list_->setObjectName(name);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->addItems(items);
    list_->setMaximumHeight(int(std::min<qsizetype>(items.size(), 12)) * list_->sizeHintForRow(0) +
                            fontMetrics().height());
    list_->setMinimumHeight(std::min(list_->maximumHeight(), 5 * fontMetrics().height()));
    refreshers_ += [this, get = std::move(get)] {
        const QList<int> ticked = get(effective_);
        for (int row = 0; row < list_->count(); ++row)
            list_->item(row)->setCheckState(ticked.contains(row) ? Qt::Checked : Qt::Unchecked);
    };
    connect(list_, &QListWidget::itemChanged, this,
            [this, set = std::move(set)](const QListWidgetItem* toggled) {
                edit([&] {
                    // A tick within the selection goes for all of it.
                    QList<int> ticked;
                    for (int row = 0; row < list_->count(); ++row) {
                        const QListWidgetItem* item = list_->item(row);
                        if ((toggled->isSelected() && item->isSelected() ? toggled : item)->checkState() ==
                            Qt::Checked)
                            ticked += row;
                    }
                    set(ticked);
                });
            });
    connect(list_, &QListWidget::currentRowChanged, this, &ChoiceForm::changed);
    return list_;
}

void ChoiceForm::addRow(const QString& label, const QList<QWidget*>& inputs, const Condition& isShown) {
    auto* row = new QHBoxLayout;
    for (QWidget* input : inputs) {
        row->addWidget(input);
        if (input->accessibleName().isEmpty())
            input->setAccessibleName(QString(label).remove(u'&'));
    }
    auto* caption = new QLabel(label);
    caption->setBuddy(inputs.first());
    layout_->addRow(caption, row);
    if (isShown)
        refreshers_ += [this, row, isShown] { layout_->setRowVisible(row, isShown(effective_)); };
}

void ChoiceForm::addCheckRow(const char* name, const QString& text, bool Choices::*choice, bool tickedValue,
                             const Condition& isShown) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    refreshers_ += [this, box, choice, tickedValue, isShown] {
        box->setChecked(effective_.*choice == tickedValue);
        layout_->setRowVisible(box, !isShown || isShown(effective_));
    };
    connect(box, &QCheckBox::toggled, this, [this, choice, tickedValue](bool isOn) {
        edit([&] { choices_.*choice = isOn == tickedValue; });
    });
    layout_->addRow(box);
}

void ChoiceForm::forgetGeometry() {
    choices_.frameSize.reset();
    choices_.spacing.reset();
    choices_.margin.reset();
    choices_.offset.reset();
}

} // namespace brick::editor
