#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

namespace brick::emulator {

/// The interface to SDL, which is slow to load and so sits in a plug-in. It lives on the gamepads' thread.
class GamepadReader : public QObject {
public:
    struct Listener {
        std::function<void(const QString& button, bool isDown)> buttonChanged;
        std::function<void(const QStringList& names)> padsChanged;
    };

    /// Looks for pads that come or go in the next moments.
    virtual void rescan() = 0;
};

/// The plug-in's `createGamepadReader`; it gives null if SDL cannot start.
using CreateGamepadReader = GamepadReader*(const GamepadReader::Listener& listener);

} // namespace brick::emulator
