#pragma once

#include "core/engine/keys.h"

#include <QObject>
#include <QPointer>

namespace brick::emulator {
class PhoneSource;
}
namespace brick::handheld {
class Tether;
}

namespace brick::app {

/// Live design: for as long as it lives, the board is the screen, buzzer and keypad of a game on the desktop.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    LiveFeed(emulator::PhoneSource& source, handheld::Tether& tether);

    emulator::PhoneSource* source() const { return source_; }
    /// Passes on the board's keys.
    void setKeys(KeySet down);

private:
    QPointer<emulator::PhoneSource> source_;
    KeySet down_;
};

} // namespace brick::app
