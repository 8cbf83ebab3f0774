#include "app/window/handheld/settings_form.h"

#include "core/engine/platform.h"
#include "handheld/host/tether.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace brick::app {

SettingsForm::SettingsForm(handheld::Tether& tether, Rows rows)
    : tether_(tether), form_(new QFormLayout(this)) {
    form_->setHorizontalSpacing(24);
    form_->setVerticalSpacing(16);
    addSlider(tr("Contrast"), &link::Settings::contrast, kMaxContrast);
    if (rows == Rows::Contrast)
        return;
    addSlider(tr("Brightness"), &link::Settings::brightness, kMaxBrightness);
    addSlider(tr("Volume"), &link::Settings::volume, kMaxVolume);
}

void SettingsForm::addSlider(const QString& name, std::uint8_t link::Settings::*field, int maximum) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(name);
    slider->setMaximum(maximum);
    slider->setPageStep(1);
    auto* value = new QLabel;
    value->setMinimumWidth(3 * fontMetrics().averageCharWidth());
    connect(slider, &QSlider::valueChanged, this, [this, value, field](int level) {
        value->setNum(level);
        link::Settings settings;
        settings.*field = std::uint8_t(level);
        tether_.changeSettings(settings);
    });
    const auto follow = [this, slider, value, field] {
        const auto& readings = tether_.readings();
        slider->setEnabled(readings.has_value());
        if (!readings || slider->isSliderDown())
            return;
        const QSignalBlocker quiet(slider);
        slider->setValue(readings->settings.*field);
        value->setNum(slider->value());
    };
    connect(&tether_, &handheld::Tether::readingsChanged, slider, follow);
    follow();
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addSpacing(10);
    row->addWidget(value);
    form_->addRow(name, row);
}

} // namespace brick::app
