#include "emulator/input/held_keys.h"

namespace brick::emulator {

void HeldKeys::setSource(PhoneSource* source) {
    releaseAll();
    source_ = source;
}

void HeldKeys::press(const QString& holder, Control control) {
    if (const auto held = held_.constFind(holder); held != held_.cend() && controlOf(*held) == control)
        return;
    release(holder);
    if (source_.isNull())
        return;
    if (control == Control::Pause) {
        source_->togglePause();
        return;
    }
    const auto key = Key(control);
    const bool wasDown = down().contains(key);
    held_[holder] = key;
    // A second hand on a key is a new press all the same.
    if (wasDown)
        source_->setKey(key, false);
    source_->setKey(key, true);
}

bool HeldKeys::release(const QString& holder) {
    if (!held_.contains(holder))
        return false;
    const Key key = held_.take(holder);
    if (!source_.isNull() && !down().contains(key))
        source_->setKey(key, false);
    return true;
}

void HeldKeys::releaseAll() {
    while (!held_.isEmpty())
        release(QString(held_.firstKey()));
}

KeySet HeldKeys::down() const {
    KeySet keys;
    for (const Key key : held_)
        keys.set(key, true);
    return keys;
}

} // namespace brick::emulator
