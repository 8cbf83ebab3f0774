#pragma once

#include "emulator/phone/phone_widget.h"

class QVBoxLayout;

namespace brick::app {

/// A panel that adjusts the LCD. It stands beside the phone, so each change can be seen, even in a game.
class LcdSettings : public QWidget {
    Q_OBJECT

public:
    LcdSettings(emulator::Preferences& preferences, emulator::PhoneWidget& phone);

    QSize sizeHint() const override;

signals:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPresets();
    void addSlider(const QString& label, int emulator::LcdOptions::*percentage);
    void addPainterChoice(emulator::PhoneWidget& phone);

    emulator::Preferences& preferences_;
    QVBoxLayout* column_;
};

} // namespace brick::app
