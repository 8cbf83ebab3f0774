#include "app/window/handheld/handheld_dock.h"

#include "handheld/host/session.h"

#include <QLocale>

namespace brick::app {

HandheldDock::HandheldDock(handheld::Session& session, const QList<QList<QAction*>>& rows, QWidget* parent)
    : DeviceDock(tr("Handheld"), rows, parent), session_(session) {
    using handheld::Session;
    connect(this, &DeviceDock::connectClicked, &session, [this] {
        commitPort();
        session_.connectToBoard();
    });
    connect(this, &DeviceDock::retryClicked, &session, [this] {
        commitPort();
        session_.retry();
    });
    connect(this, &DeviceDock::disconnectClicked, &session, &Session::disconnectFromBoard);
    connect(this, &DeviceDock::cancelClicked, &session, &Session::cancel);
    connect(this, &DeviceDock::dismissClicked, &session, &Session::dismissFailure);

    connect(&session, &Session::changed, this, &HandheldDock::refresh);
    connect(&session, &Session::portsChanged, this, &HandheldDock::listPorts);
    connect(&session, &Session::notice, this, [this](const QString& message) {
        showMessage(message, session_.hasConnectionProblem());
        refresh();
    });
    connect(&session.board(), &handheld::Board::progressed, this, &DeviceDock::showProgress);
    connect(&session.tether(), &handheld::Tether::statusChanged, this, &HandheldDock::showStatus);
    connect(&session.tether(), &handheld::Tether::logged, this, &DeviceDock::logFromBoard);
    listPorts();
}

void HandheldDock::commitPort() {
    const QString path = port();
    if (!session_.chosenPort() || session_.chosenPort()->path != path)
        session_.choose(path.isEmpty() ? std::nullopt : std::optional(handheld::portAt(path)));
    // The name of a port that was found may be another device's next time.
    if (!isPortListed())
        emit portCommitted(path);
}

void HandheldDock::offerPort(const QString& path) {
    if (port().isEmpty() && !session_.chosenPort())
        setPort(path);
}

void HandheldDock::listPorts() {
    QStringList paths;
    for (const handheld::Port& found : session_.ports())
        paths += found.path;
    setPortList(paths);
    refresh();
}

void HandheldDock::refresh() {
    const handheld::Board& board = session_.board();
    State state{.isConnected = board.isConnected(), .isBusy = session_.isBusy()};
    if (session_.chosenPort() && (state.isBusy || state.isConnected))
        setPort(session_.chosenPort()->path);
    if (const auto& failure = session_.failure()) {
        state.failureTitle = failure->operation.failureTitle;
        state.failure = failure->text;
    }
    if (state.isConnected) {
        state.title = tr("Brickphone %1 on board %2").arg(board.info().firmware, board.info().board);
        state.details = board.info().packState == link::PackState::Stored
                            ? tr("Pack: %1").arg(board.info().pack)
                            : tr("Pack: the built-in one");
    } else {
        state.title = tr("No board is connected");
        state.details =
            session_.ports().isEmpty()
                ? tr("Plug one in, or type its port. A new board needs its firmware flashed first.")
                : tr("A Pico is plugged in. Pick its port from the list to connect to it or flash it.");
    }
    showState(state);
}

void HandheldDock::showStatus(const link::Status& status) {
    if (status.frameMicroseconds > 0)
        frameMicroseconds_ = status.frameMicroseconds;
    const QString frame = locale().toString(frameMicroseconds_ / 1000.0, 'f', 1);
    setStatus(status.batteryMillivolts == 0
                  ? tr("Frame time %1 ms").arg(frame)
                  : tr("Frame time %1 ms, battery %2 V")
                        .arg(frame, locale().toString(status.batteryMillivolts / 1000.0, 'f', 2)));
}

} // namespace brick::app
