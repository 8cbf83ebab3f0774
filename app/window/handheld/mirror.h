#pragma once

#include "emulator/phone_source.h"

namespace brick::handheld {
class Tether;
}

namespace brick::app {

/// A board, in its own colours, for a phone on the desktop to show.
class Mirror : public emulator::PhoneSource {
    Q_OBJECT

public:
    explicit Mirror(handheld::Tether& tether);

    void setKey(Key key, bool isDown) override;

private:
    void showKeys();

    handheld::Tether& tether_;
    KeySet ours_;
    KeySet theirs_;
};

} // namespace brick::app
