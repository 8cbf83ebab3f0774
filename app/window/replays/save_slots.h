#pragma once

#include "emulator/emulator.h"
#include "emulator/preferences.h"
#include "emulator/replay/archiving_recorder.h"

class QMenu;

namespace brick::app {

class HotKeyActions;

/// Quick save and quick load, in one of several slots.
class SaveSlots : public QObject {
    Q_OBJECT

public:
    SaveSlots(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder,
              emulator::Preferences& preferences, QWidget& page);

    void fillMenu(QMenu& menu, HotKeyActions& hotKeys);

signals:
    void notice(const QString& message);

private:
    int currentSlot() const;
    void chooseSlot(int slot);
    QString currentPath() const;
    void save();
    void load();
    void nextSlot();
    void browse();

    emulator::Emulator& emulator_;
    replay::ArchivingRecorder& recorder_;
    emulator::Preferences& preferences_;
    QWidget& page_;
};

} // namespace brick::app
