#pragma once

#include "emulator/input/gamepads.h"
#include "emulator/preferences.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace brick::app {

/// Binds keyboard keys and gamepad buttons to the phone's keys.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(emulator::Preferences& preferences, const emulator::Gamepads& gamepads, QWidget* parent);

    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setListening(bool isListening);
    void bind(emulator::Bindings& bindings, const QString& input);
    void clearCell();
    void refresh();

    emulator::Preferences& preferences_;
    const emulator::Gamepads& gamepads_;
    emulator::Bindings keyboard_;
    emulator::Bindings gamepad_;
    QTableWidget* table_;
    /// Stays down while it waits for a key or button.
    QPushButton* add_;
    QLabel* status_;
};

} // namespace brick::app
