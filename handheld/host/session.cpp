#include "handheld/host/session.h"

#include "device/port_names.h"
#include "handheld/host/dropped_scores.h"

#include <QFileInfo>

namespace brick::handheld {
namespace {

QDateTime changeTimeOf(const Port& port) {
    return QFileInfo(port.path).metadataChangeTime();
}

} // namespace

Session::Session(QObject* parent) : QObject(parent) {
    connect(&watcher_, &PortWatcher::changed, this, &Session::scanPorts);
    connect(&tether_, &Tether::notice, this, [this](const QString& message) { tell(message); });
    connect(&job_, &Job::finished, this, &Session::finish);
    connect(&board_, &Board::greeted, this, [this] {
        chosenPort_ = board_.port();
        tried_[chosenPort_->path] = changeTimeOf(*chosenPort_);
        emit changed();
    });
    connect(&board_.link(), &Link::lost, this, [this](const Problem& problem) {
        // A running job fails with the same problem.
        if (!isBusy())
            tell(problem.toString(), true);
        watcher_.scanSoon();
        emit changed();
    });
    watcher_.scanSoon();
}

void Session::choose(const std::optional<Port>& port) {
    if (port == chosenPort_ || (confinedTo_ && port != confinedTo_))
        return;
    board_.link().close();
    chosenPort_ = port;
    if (port)
        watcher_.watch(QFileInfo(port->path).absolutePath());
    emit changed();
}

void Session::confineTo(const std::optional<Port>& port) {
    job_.cancel();
    operation_.reset();
    failure_.reset();
    tether_.setMode(link::Mode::Alone);
    confinedTo_ = port;
    choose(port);
    tried_.clear();
    watcher_.scanSoon();
    emit jobFinished(false);
    emit changed();
}

void Session::connectToBoard() {
    start(ensureConnected());
}

void Session::disconnectFromBoard() {
    tether_.setMode(link::Mode::Alone);
    choose(std::nullopt);
}

void Session::probe() {
    start(connectIfOurs());
}

void Session::run(const Operation& operation) {
    failure_.reset();
    board_.setStateNote(Board::unchangedNote());
    operation_ = operation;
    operationPort_.reset();
    job_.start(perform(operation));
    emit changed();
}

void Session::retry() {
    if (!failure_)
        return;
    const FailedOperation failure = *failure_;
    // Another board may have been connected since.
    if (failure.port)
        choose(failure.port);
    run(failure.operation);
    if (failure.port)
        operationPort_ = failure.port;
}

void Session::dismissFailure() {
    failure_.reset();
    emit changed();
}

void Session::cancel() {
    if (!isBusy())
        return;
    job_.cancel();
    const bool wasOperation = std::exchange(operation_, std::nullopt).has_value();
    if (board_.isConnected()) {
        // A request that was under way may yet change what the board holds.
        start(board_.greet());
    } else {
        board_.link().close();
        watcher_.scanSoon();
    }
    emit jobFinished(false);
    tell(wasOperation ? tr("Cancelled. %1").arg(board_.stateNote()) : tr("Cancelled."));
    emit changed();
}

Task<Result<>> Session::tryConnect() {
    if (board_.isConnected())
        co_return Result<>();
    if (!chosenPort_)
        fail({tr("No board was found. Plug it in, with a cable that carries data, or type its port.")});
    const std::optional<Port> found = chosenPort_->foundAmong(findPorts());
    // Its old name may be another device's by now.
    if (!found && !chosenPort_->socket.isEmpty())
        fail({tr("The board is unplugged. Plug it in again.")});
    const Port port = found.value_or(*chosenPort_);
    chosenPort_ = port;
    tried_[port.path] = changeTimeOf(port);
    emit board_.progressed(tr("Connecting"));
    if (const Result<> result = co_await board_.tryConnectTo(port); !result)
        co_return result;

    const QString state =
        board_.info().packState == link::PackState::Damaged
            ? tr("The pack on the board is damaged, so it plays the built-in one. Send the pack again.")
            : tr("Connected on %1.").arg(port.path);
    const QString dropped = co_await describeDroppedScores(board_);
    tell((state + u' ' + dropped).trimmed());
    co_return Result<>();
}

Task<> Session::ensureConnected() {
    orFail(co_await tryConnect());
}

Task<> Session::connectIfOurs() {
    if (!chosenPort_ || !chosenPort_->foundAmong(findPorts()))
        co_return;
    if (const Result<> result = co_await tryConnect(); !result)
        tell(result.problem().toString());
}

Task<> Session::perform(Operation operation) {
    if (operation.needsConnection) {
        co_await ensureConnected();
        operationPort_ = board_.port();
    }
    const QString report = co_await operation.makeTask();
    tell(report);
}

void Session::start(Task<> task) {
    operation_.reset();
    job_.start(std::move(task));
    emit changed();
}

void Session::finish(const Result<>& result) {
    const std::optional<Operation> operation = std::exchange(operation_, std::nullopt);
    if (!result && operation) {
        failure_ = FailedOperation{*operation, result.problem().toString() + u'\n' + board_.stateNote(),
                                   operationPort_};
    } else if (!result) {
        tell(result.problem().toString(), true);
    }
    watcher_.scanSoon();
    emit changed();
    emit jobFinished(bool(result));
}

void Session::tell(const QString& message, bool isConnectionProblem) {
    hasConnectionProblem_ = isConnectionProblem;
    emit notice(message);
}

void Session::scanPorts() {
    if (const QList<Port> ports = findPorts(); std::exchange(ports_, ports) != ports)
        emit portsChanged();
    if (isBusy() || board_.isConnected())
        return;

    QList<Port> candidates = ports_;
    candidates.removeIf([](const Port& port) { return port.kind != Port::Kind::Ours; });
    // A typed port that has never been ours may by now be any device's.
    const bool wasOurs = chosenPort_ && chosenPort_ == board_.port() && !board_.info().firmware.isEmpty();
    if (const auto again = wasOurs ? chosenPort_->foundAmong(ports_) : std::nullopt;
        again && again->kind != Port::Kind::OtherPico)
        candidates.prepend(*again);
    if (confinedTo_)
        candidates = portExists(confinedTo_->path) ? QList{*confinedTo_} : QList<Port>();
    for (const Port& port : std::as_const(candidates)) {
        if (tried_.value(port.path) != changeTimeOf(port)) {
            choose(port);
            return connectToBoard();
        }
    }
}

} // namespace brick::handheld
