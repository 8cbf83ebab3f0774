#pragma once

#include "emulator/phone/phone_widget.h"

#include <QDialog>

class QFormLayout;

namespace brick::app {

/// Adjusts the LCD. Each change shows at once.
class LcdDialog : public QDialog {
    Q_OBJECT

public:
    LcdDialog(emulator::Preferences& preferences, emulator::PhoneWidget& phone, QWidget* parent);

private:
    void addSlider(const QString& label, int emulator::LcdOptions::*percentage);
    void addPainterChoice(emulator::PhoneWidget& phone);

    emulator::Preferences& preferences_;
    QFormLayout* form_;
};

} // namespace brick::app
