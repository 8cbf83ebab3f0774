#pragma once

#include "emulator/phone/phone_widget.h"

namespace brick::app {

/// The phone, with room for bars under it in its layout. Give their widgets Qt::NoFocus, since the game
/// pauses when the phone loses focus.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    explicit PlayPage(emulator::Preferences& preferences, QWidget* parent = nullptr);

    emulator::PhoneWidget& phone() { return *phone_; }

    /// The choice is remembered, unlike the one that the command line makes.
    void chooseView(emulator::View view);

signals:
    void viewChosen();

private:
    emulator::Preferences& preferences_;
    emulator::PhoneWidget* phone_;
};

} // namespace brick::app
