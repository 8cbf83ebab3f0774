#pragma once

#include "app/window/handheld/live_feed.h"
#include "app/window/handheld/mirror.h"

#include <optional>

namespace brick::handheld {
class Session;
}

namespace brick::app {

class MainWindow;

/// Joins the window's phones to the board in the way that the tether's mode asks, while the board is there.
class Tethering : public QObject {
    Q_OBJECT

public:
    Tethering(MainWindow& window, handheld::Session& session);

private:
    void update();
    void setMirrored(bool isMirrored);
    void setLive(bool isLive);

    MainWindow& window_;
    handheld::Session& session_;
    Mirror mirror_;
    std::optional<LiveFeed> feed_;
    /// The emulator's, while it is frozen behind the mirror.
    std::optional<double> speed_;
};

} // namespace brick::app
