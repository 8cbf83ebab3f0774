#pragma once

#include "app/window/device/device_dock.h"
#include "device/port_watcher.h"

namespace brick::cube {
class Session;
}

namespace brick::app {

/// Shows the real cube's session, and has a button for each of `actions`. The port is not remembered,
/// since its name may be another board's next time.
class CubeDock : public DeviceDock {
    Q_OBJECT

public:
    CubeDock(cube::Session& session, const QList<QAction*>& actions, QWidget* parent);

    /// Whether a port is typed or picked. If not, it asks the user for one.
    bool requirePort();

private:
    void refresh();

    cube::Session& session_;
    PortWatcher watcher_;
};

} // namespace brick::app
