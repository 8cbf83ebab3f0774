#pragma once

#include "app/window/device/device_dock.h"

namespace brick::handheld {
class Session;
}
namespace brick::link {
struct Status;
}

namespace brick::app {

/// Shows the handheld's session, and has a button for each of the Handheld menu's actions.
class HandheldDock : public DeviceDock {
    Q_OBJECT

public:
    /// Each inner list is a row of buttons.
    HandheldDock(handheld::Session& session, const QList<QList<QAction*>>& rows, QWidget* parent);

    /// Makes the port that is typed or picked the session's.
    void commitPort();
    /// Fills in an empty port field, and opens nothing.
    void offerPort(const QString& path);

signals:
    void portCommitted(const QString& path);

private:
    void listPorts();
    void refresh();
    void showStatus(const link::Status& status);

    handheld::Session& session_;
    /// Kept while the board draws nothing.
    quint32 frameMicroseconds_ = 0;
};

} // namespace brick::app
