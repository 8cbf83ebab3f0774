#pragma once

#include "app/window/handheld/live_feed.h"
#include "app/window/handheld/mirror.h"
#include "app/window/handheld/tether_mark.h"
#include "emulator/emulator.h"
#include "emulator/phone/phone_widget.h"

#include <optional>

namespace brick::editor {
class LivePhone;
}

namespace brick::handheld {
class Session;
}

namespace brick::app {

/// Joins the window's phones to the board in the way that the tether's mode asks, while the board is there.
class Tethering : public QObject {
    Q_OBJECT

public:
    Tethering(handheld::Session& session, emulator::Emulator& emulator, emulator::PhoneWidget& phone);

    /// Live design shows this phone in place of the player's, unless it is null.
    void setDesignPhone(editor::LivePhone* phone);

private:
    void update();
    void setMirrored(bool isMirrored);
    void setLive(bool isLive);
    void showMarks();

    handheld::Session& session_;
    emulator::Emulator& emulator_;
    emulator::PhoneWidget& phone_;
    editor::LivePhone* designPhone_ = nullptr;
    Mirror mirror_;
    TetherMark playMark_;
    /// Made once there is a design phone.
    std::optional<TetherMark> designMark_;
    std::optional<LiveFeed> feed_;
    emulator::Runner::Hold whileMirrored_;
};

} // namespace brick::app
