#include "app/window/lcd_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace brick::app {

using namespace emulator;

LcdDialog::LcdDialog(Preferences& preferences, PhoneWidget& phone, QWidget* parent)
    : QDialog(parent), preferences_(preferences), form_(new QFormLayout(this)) {
    setWindowTitle(tr("Adjust the LCD"));
    addSlider(tr("Ghosting"), &LcdOptions::ghosting);
    addSlider(tr("Tall dots"), &LcdOptions::tallness);
    addSlider(tr("Gaps"), &LcdOptions::gaps);
    addSlider(tr("Shadow"), &LcdOptions::shadow);
    addSlider(tr("Backlight"), &LcdOptions::backlight);
    addPainterChoice(phone);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        preferences_.change([](Options& options) {
            options.lcd = {.isFluid = options.lcd.isFluid, .reducesMotion = options.lcd.reducesMotion};
        });
    });
}

void LcdDialog::addSlider(const QString& label, int LcdOptions::*percentage) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(0, LcdOptions::kStrongest);
    slider->setSingleStep(5);
    slider->setPageStep(25);
    slider->setTickInterval(100);
    slider->setTickPosition(QSlider::TicksBelow);
    slider->setMinimumWidth(220);
    auto* figure = new QLabel;
    figure->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1%").arg(8888)));
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    const auto follow = [=, this] {
        slider->setValue(preferences_.options().lcd.*percentage);
        figure->setText(tr("%1%").arg(slider->value()));
    };
    follow();
    connect(&preferences_, &Preferences::changed, slider, follow);
    connect(slider, &QSlider::valueChanged, this, [=, this](int value) {
        preferences_.change([=](Options& options) { options.lcd.*percentage = value; });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(figure);
    form_->addRow(label, row);
}

void LcdDialog::addPainterChoice(PhoneWidget& phone) {
    auto* choice = new QComboBox;
    choice->addItems({tr("Automatic"), tr("OpenGL shader"), tr("Raster (no OpenGL)")});
    choice->setCurrentIndex(int(preferences_.options().painter));
    auto* inUse = new QLabel;
    const auto showInUse = [inUse, &phone] {
        inUse->setText(phone.usesShader() ? tr("The shader is in use.")
                                          : tr("The raster painter is in use."));
    };
    showInUse();
    connect(choice, &QComboBox::activated, this, [=, this, &phone](int index) {
        preferences_.change([index](Options& options) { options.painter = LcdPainter(index); });
        phone.setLcdPainter(LcdPainter(index));
        showInUse();
    });
    form_->addRow(tr("Drawn by"), choice);
    form_->addRow(QString(), inUse);
}

} // namespace brick::app
