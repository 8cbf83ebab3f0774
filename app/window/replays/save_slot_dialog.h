#pragma once

#include "emulator/emulator.h"
#include "emulator/look/lcd_options.h"
#include "emulator/replay/archive.h"

#include <QDialog>

class QListWidget;

namespace brick::app {

/// Shows the save slots of the emulator's pack, each with its picture, score and time.
class SaveSlotDialog : public QDialog {
    Q_OBJECT

public:
    SaveSlotDialog(const replay::Archive& archive, const emulator::Emulator& emulator,
                   const emulator::LcdOptions& lcd, int current, bool canSave, QWidget* parent);

signals:
    void loadRequested(int slot);
    void saveRequested(int slot);

private:
    QListWidget* makeList(const replay::Archive& archive, const emulator::Emulator& emulator,
                          const emulator::LcdOptions& lcd) const;
};

} // namespace brick::app
