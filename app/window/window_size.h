#pragma once

// The size of the main window. None of these changes one that is maximised or full screen.

#include "emulator/phone/phone_widget.h"

class QMainWindow;

namespace brick::app {

/// As far as the screen allows.
void growToFit(QWidget& window, QSize wanted);
/// To the size that suits the phone's view.
void fitToPhone(QMainWindow& window, const emulator::PhoneWidget& phone);

// The saved size belongs to the saved view, so these two pass over a view that the command line chose.
void restoreWindowSize(QMainWindow& window, const emulator::PhoneWidget& phone,
                       const emulator::Preferences& preferences);
void saveWindowSize(const QMainWindow& window, const emulator::PhoneWidget& phone,
                    emulator::Preferences& preferences);

} // namespace brick::app
