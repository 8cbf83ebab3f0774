#include "editor/forms/field_inputs.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/eliding_combo.h"
#include "editor/widgets/ignoring_wheel.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace brick::editor {
namespace {

class NumberInput final : public FieldInput {
public:
    NumberInput(const Field& field, const FieldWords& words) {
        spin_->setRange(field.lowest, field.highest);
        spin_->setSuffix(words.unit);
        spin_->setSpecialValueText(words.lowestLabel);
        spin_->setKeyboardTracking(false);
        spin_->setAccelerated(true);
        connect(spin_, &QSpinBox::valueChanged, this, &FieldInput::edited);
        connect(spin_, &QSpinBox::editingFinished, this, &FieldInput::finished);
        if (words.hasSlider) {
            slider_ = new IgnoringWheel<QSlider>;
            slider_->setOrientation(Qt::Horizontal);
            slider_->setRange(field.lowest, field.highest);
            connect(slider_, &QSlider::valueChanged, this, &FieldInput::edited);
            connect(slider_, &QSlider::sliderReleased, this, &FieldInput::finished);
            add(slider_, words.label, 1);
        }
        add(spin_, words.label);
        setFocusProxy(spin_);
    }

    void setValue(int value) override {
        const QSignalBlocker silence(this);
        showValue(*spin_, value);
        if (slider_ != nullptr)
            slider_->setValue(value);
    }

    void setUnit(const QString& unit) override {
        if (spin_->suffix() != unit)
            spin_->setSuffix(unit);
    }

private:
    QSpinBox* spin_ = new IgnoringWheel<QSpinBox>;
    QSlider* slider_ = nullptr;
};

class ChoiceInput final : public FieldInput {
public:
    ChoiceInput(const Field& field, const FieldWords& words) {
        for (const char* name : field.choices)
            combo_->addItem(choiceLabel(name));
        connect(combo_, &QComboBox::activated, this, [this](int index) {
            emit edited(index);
            emit finished();
        });
        add(combo_, words.label);
        setFocusProxy(combo_);
    }

    void setValue(int value) override { combo_->setCurrentIndex(value); }

private:
    QComboBox* combo_ = new ElidingCombo;
};

class ColourInput final : public FieldInput {
public:
    explicit ColourInput(const FieldWords& words) : label_(words.label) {
        hex_->setPlaceholderText(words.lowestLabel);
        swatch_->setIconSize({44, 16});
        swatch_->setToolTip(FieldInput::tr("Pick a colour"));
        connect(swatch_, &QToolButton::clicked, this, [this] { pick(); });
        // Six digits show at once. Shorter forms, and names such as "teal", wait for Enter.
        connect(hex_, &QLineEdit::textEdited, this, [this] {
            if (hex_->text().trimmed().remove(u'#').size() == 6)
                emitIfValid(typed());
        });
        connect(hex_, &QLineEdit::editingFinished, this, [this] {
            if (hex_->isModified())
                emitIfValid(typed());
            hex_->setText(shownText());
            emit finished();
        });
        add(swatch_, FieldInput::tr("Pick: %1").arg(words.label));
        add(hex_, words.label, 1);
        setFocusProxy(hex_);
    }

    void setValue(int value) override {
        colour_ = QColor::fromRgb(QRgb(value));
        if (!hex_->isModified() || typed() != colour_)
            hex_->setText(shownText());
        QPixmap chip(swatch_->iconSize());
        chip.fill(Qt::darkGray);
        QPainter(&chip).fillRect(
            chip.rect().adjusted(1, 1, -1, -1),
            QBrush(colour_, shownText().isEmpty() ? Qt::BDiagPattern : Qt::SolidPattern));
        swatch_->setIcon(chip);
    }

private:
    /// Where black has a meaning of its own, the field is empty and shows that.
    bool hasWordForBlack() const { return !hex_->placeholderText().isEmpty(); }
    QString shownText() const {
        return hasWordForBlack() && colour_ == Qt::black ? QString() : colour_.name();
    }

    QColor typed() const {
        const QString text = hex_->text().trimmed();
        if (text.isEmpty() && hasWordForBlack())
            return Qt::black;
        const QColor bare = QColor::fromString(u"#"_s + text);
        return bare.isValid() ? bare : QColor::fromString(text);
    }

    void emitIfValid(const QColor& colour) {
        if (colour.isValid())
            emit edited(int(colour.rgb() & RGB_MASK));
    }

    /// The phone follows the picker as it moves, and Cancel takes it all back.
    void pick() {
        auto* dialog = new QColorDialog(colour_, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(label_);
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& colour) { emitIfValid(colour); });
        connect(dialog, &QDialog::finished, this, [this, before = colour_](int result) {
            if (result == QDialog::Rejected)
                emitIfValid(before);
            emit finished();
        });
        dialog->open();
    }

    QString label_;
    QColor colour_;
    QToolButton* swatch_ = new QToolButton;
    QLineEdit* hex_ = new QLineEdit;
};

} // namespace

FieldInput* FieldInput::create(const Field& field, const FieldWords& words) {
    FieldInput* input = nullptr;
    if (field.type == Field::Type::Number)
        input = new NumberInput(field, words);
    else if (field.type == Field::Type::Choice)
        input = new ChoiceInput(field, words);
    else
        input = new ColourInput(words);
    input->setObjectName(QLatin1String(field.key));
    input->setToolTip(words.hint);
    input->setStatusTip(words.hint);
    return input;
}

FieldInput::FieldInput() {
    (new QHBoxLayout(this))->setContentsMargins({});
}

void FieldInput::add(QWidget* control, const QString& accessibleName, int stretch) {
    control->setAccessibleName(accessibleName);
    static_cast<QHBoxLayout*>(layout())->addWidget(control, stretch);
}

} // namespace brick::editor
