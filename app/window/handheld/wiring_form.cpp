#include "app/window/handheld/wiring_form.h"

#include "handheld/host/wiring_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QWheelEvent>

namespace brick::app {

using handheld::Wiring;

namespace {

/// The wheel scrolls the form, and must not move a wire on its way.
class PinCombo : public QComboBox {
public:
    PinCombo() {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(11);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

template <auto field>
QComboBox* WiringForm::addChoice(const QString& name, const QStringList& values) {
    auto* combo = new PinCombo;
    combo->setAccessibleName(name);
    combo->addItems(values);
    connect(combo, &QComboBox::activated, this, [this](int index) {
        wiring_.*field = std::decay_t<decltype(wiring_.*field)>(index);
        emit edited(Wiring(wiring_));
    });
    form_->addRow(name, combo);
    return combo;
}

WiringForm::WiringForm()
    : form_(new QFormLayout), display_(addChoice<&Wiring::display>(
                                  tr("Display"), {tr("Nokia 5110"), tr("OLED on I2C"), tr("OLED on SPI")})),
      rotation_(addChoice<&Wiring::isUpsideDown>(tr("Rotation"), {tr("Upright"), tr("Upside down")})),
      polarity_(addChoice<&Wiring::isLitWhenLow>(tr("The light is on"), {tr("When high"), tr("When low")})),
      power_(
          addChoice<&Wiring::power>(tr("Power"), {tr("USB"), tr("Cell on VSYS"), tr("Board v1's latch")})) {
    for (const handheld::PinRole role : handheld::kPinRoles) {
        QComboBox* combo = pins_.at(int(role)) = new PinCombo;
        connect(combo, &QComboBox::activated, this, [this, combo, role] {
            wiring_.setPin(role, handheld::Pin(combo->currentData().toInt()));
            emit edited(Wiring(wiring_));
        });
        form_->addRow(new QLabel, combo);
    }
    auto* content = new QWidget;
    content->setLayout(form_);
    form_->setContentsMargins(6, 0, 6, 0);
    form_->setVerticalSpacing(4);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(52 * fontMetrics().averageCharWidth());
}

void WiringForm::setWiring(const Wiring& wiring) {
    wiring_ = wiring;
    display_->setCurrentIndex(int(wiring.display));
    rotation_->setCurrentIndex(int(wiring.isUpsideDown));
    polarity_->setCurrentIndex(int(wiring.isLitWhenLow));
    power_->setCurrentIndex(int(wiring.power));
    form_->setRowVisible(polarity_, wiring.has(handheld::PinRole::Backlight));
    for (const handheld::PinRole role : handheld::kPinRoles)
        showPin(role);
}

void WiringForm::showPin(handheld::PinRole role) {
    QComboBox* combo = pins_.at(int(role));
    const QString title = handheld::titleOf(role, wiring_.display);
    qobject_cast<QLabel*>(form_->labelForField(combo))->setText(title);
    combo->setAccessibleName(title);
    form_->setRowVisible(combo, wiring_.need(role) != Wiring::Need::Unused);
    combo->clear();
    combo->addItem(handheld::describePin(handheld::kNoPin), int(handheld::kNoPin));
    for (handheld::Pin pin = 0; pin < handheld::kPinCount; ++pin)
        if (handheld::canServe(pin, role, wiring_.display) || pin == wiring_.pin(role))
            combo->addItem(handheld::describePin(pin), int(pin));
    combo->setCurrentIndex(combo->findData(int(wiring_.pin(role))));
}

} // namespace brick::app
