#pragma once

#include "emulator/phone/phone_widget.h"

class QVBoxLayout;

namespace brick::app {

/// The phone, with room for bars under it.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    explicit PlayPage(emulator::Preferences& preferences, QWidget* parent = nullptr);

    emulator::PhoneWidget& phone() { return *phone_; }
    /// Give its widgets Qt::NoFocus: the game pauses when the phone loses focus.
    void addBar(QWidget* bar);

    /// The choice is remembered, unlike the one that the command line makes.
    void chooseView(emulator::View view);

signals:
    void viewChosen();

private:
    emulator::Preferences& preferences_;
    emulator::PhoneWidget* phone_;
    QVBoxLayout* column_;
};

} // namespace brick::app
