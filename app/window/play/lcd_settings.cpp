#include "app/window/play/lcd_settings.h"

#include "support/theme/widgets.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace brick::app {

using namespace emulator;

LcdSettings::LcdSettings(Preferences& preferences, PhoneWidget& phone)
    : preferences_(preferences), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Adjust the LCD"));
    setAutoFillBackground(true);
    auto* done = new QToolButton;
    done->setText(tr("Done"));
    theme::setPrimary(*done);
    connect(done, &QToolButton::clicked, this, &LcdSettings::closeRequested);
    auto* header = new QHBoxLayout;
    header->addWidget(theme::makeHeading(tr("Adjust the LCD")), 1);
    header->addWidget(done);

    column_->setContentsMargins(theme::kMargin, theme::kMargin, theme::kMargin, theme::kMargin);
    column_->setSpacing(theme::kGap / 2);
    column_->addLayout(header);
    addPresets();
    addSlider(tr("Ghosting"), &LcdOptions::ghosting);
    addSlider(tr("Tall dots"), &LcdOptions::tallness);
    addSlider(tr("Gaps"), &LcdOptions::gaps);
    addSlider(tr("Shadow"), &LcdOptions::shadow);
    addSlider(tr("Backlight"), &LcdOptions::backlight);
    addPainterChoice(phone);
    column_->addStretch();

    // A click leaves the keyboard with the phone.
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (control->focusPolicy() != Qt::NoFocus)
            control->setFocusPolicy(Qt::TabFocus);
}

QSize LcdSettings::sizeHint() const {
    return QWidget::sizeHint().expandedTo({260, 0});
}

void LcdSettings::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        emit closeRequested();
    else
        QWidget::keyPressEvent(event);
}

void LcdSettings::addPresets() {
    struct Preset {
        QString title;
        QString hint;
        LcdOptions lcd;
    };
    const Preset presets[] = {
        {tr("Default"), tr("The real panel's look, with dots that keep up with the snake"), {}},
        {tr("True panel"),
         tr("As slow as the real panel, on which a fast snake leaves a trail"),
         {.ghosting = 100}},
        {tr("Flat"), tr("Square dots with no effects"), {0, 0, 0, 0, 0}}};
    auto* row = new QHBoxLayout;
    for (const Preset& preset : presets) {
        const auto wanted = [this, lcd = preset.lcd]() {
            LcdOptions whole = lcd;
            whole.isFluid = preferences_.options().lcd.isFluid;
            whole.reducesMotion = preferences_.options().lcd.reducesMotion;
            return whole;
        };
        auto* button = new QToolButton;
        button->setText(preset.title);
        button->setToolTip(preset.hint);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        const auto follow = [=, this] { button->setChecked(preferences_.options().lcd == wanted()); };
        follow();
        connect(&preferences_, &Preferences::changed, button, follow);
        connect(button, &QToolButton::clicked, this, [=, this] {
            preferences_.change([&](Options& options) { options.lcd = wanted(); });
            follow();
        });
        row->addWidget(button);
    }
    column_->addSpacing(theme::kGap);
    column_->addLayout(row);
}

void LcdSettings::addSlider(const QString& label, int LcdOptions::*percentage) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(0, LcdOptions::kStrongest);
    slider->setSingleStep(5);
    slider->setPageStep(25);
    QLabel* figure = theme::makeMutedLabel();
    figure->setWordWrap(false);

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
    row->addWidget(new QLabel(label), 1);
    row->addWidget(figure);
    column_->addSpacing(theme::kGap / 2);
    column_->addLayout(row);
    column_->addWidget(slider);
}

void LcdSettings::addPainterChoice(PhoneWidget& phone) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Drawn by"));
    choice->addItems({tr("Automatic"), tr("OpenGL shader"), tr("Raster (no OpenGL)")});
    choice->setCurrentIndex(int(preferences_.options().painter));
    QLabel* inUse = theme::makeMutedLabel();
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
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Drawn by")), 1);
    row->addWidget(choice);
    column_->addSpacing(theme::kGap);
    column_->addLayout(row);
    column_->addWidget(inUse);
}

} // namespace brick::app
