#include "app/window/cube/cube_dock.h"

#include "cube/host/session.h"

namespace brick::app {

CubeDock::CubeDock(cube::Session& session, const QList<QAction*>& actions, QWidget* parent)
    : DeviceDock(tr("Cube"), {actions}, parent), session_(session) {
    connect(this, &DeviceDock::connectClicked, &session, [this] {
        if (requirePort())
            session_.connectTo(port());
    });
    connect(this, &DeviceDock::disconnectClicked, &session, &cube::Session::disconnectFromCube);
    connect(this, &DeviceDock::cancelClicked, &session, &cube::Session::cancel);
    connect(this, &DeviceDock::dismissClicked, &session, &cube::Session::dismissFailure);

    connect(&session, &cube::Session::changed, this, &CubeDock::refresh);
    connect(&session, &cube::Session::progressed, this, &DeviceDock::showProgress);
    connect(&session, &cube::Session::logged, this, &DeviceDock::logFromBoard);
    connect(&session, &cube::Session::notice, this, [this](const QString& message) { showMessage(message); });
    connect(&watcher_, &PortWatcher::changed, this, &CubeDock::refresh);
    refresh();
}

bool CubeDock::requirePort() {
    if (port().isEmpty())
        showMessage(tr("First pick or type the cube's port."), true);
    return !port().isEmpty();
}

void CubeDock::refresh() {
    const QStringList ports = cube::likelyPorts();
    setPortList(ports);
    State state{.isConnected = session_.isConnected(),
                .isBusy = session_.isBusy(),
                .failureTitle =
                    session_.isFlashing() ? tr("Flashing failed") : tr("The cube is not connected"),
                .failure = session_.failure()};
    if (state.isConnected) {
        state.title = tr("Brickphone cube %1").arg(session_.version());
        state.details = tr("Tether shows this window's game on it. Flashing stores the pack's cube on it.");
    } else {
        state.title = tr("No cube is connected");
        state.details =
            ports.isEmpty()
                ? tr("Plug one in, or type its port. A new cube needs its firmware flashed first.")
                : tr("Pick the cube's port from the list. Other devices look the same on USB, so "
                     "none is picked for you.");
    }
    showState(state);
}

} // namespace brick::app
