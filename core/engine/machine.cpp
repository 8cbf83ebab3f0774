#include "core/engine/machine.h"

namespace brick {

void Machine::advance(Millis elapsed) {
    const Millis due = untilNextEvent();
    const Millis lateness = elapsed - due;
    if (lateness > kLongestStall)
        suspend();
    advanceExactly(lateness > kLongestLateness ? due : elapsed);
}

void Machine::advanceExactly(Millis elapsed) {
    while (elapsed > Millis::zero()) {
        const Millis slice = std::min(elapsed, untilNextEvent());
        elapsed -= slice;
        app_.advance(slice);
        if (const auto held = keypad_.advance(slice))
            app_.handle(*held);
    }
}

void Machine::step() {
    if (const Millis due = app_.untilNextEvent(); due != kForever)
        advanceExactly(due);
}

void Machine::setKey(Key key, bool isDown, bool isTyped) {
    const auto event = keypad_.set(key, isDown, isTyped);
    if (!event)
        return;
    if (listener_ != nullptr)
        listener_->keyChanged(key, isDown);
    app_.handle(*event);
}

void Machine::suspend() {
    for (int key = 0; key < kKeyCount; ++key)
        setKey(Key(key), false);
    app_.suspend();
}

void Machine::present() {
    Canvas next;
    app_.draw(next);
    if (hasShown_ && next == frame_)
        return;
    frame_ = next;
    hasShown_ = true;
    if (platform_ != nullptr)
        platform_->show(frame_);
}

Millis Machine::untilNextEvent() const {
    return std::min(app_.untilNextEvent(), keypad_.untilHeld());
}

} // namespace brick
