#pragma once

#include "emulator/input/bindings.h"
#include "emulator/phone_source.h"

#include <QPointer>

namespace brick::emulator {

/// Joins keyboard, fingers and gamepads: a phone key is down for as long as anything holds it.
class HeldKeys {
public:
    /// Releases every key of the source before.
    void setSource(PhoneSource* source);

    /// `holder` is any name that release() will be given too. It lets go of what it held before.
    void press(const QString& holder, Control control);
    /// False if `holder` held nothing.
    bool release(const QString& holder);
    void releaseAll();

    KeySet down() const;

private:
    QPointer<PhoneSource> source_;
    QMap<QString, Key> held_;
};

} // namespace brick::emulator
