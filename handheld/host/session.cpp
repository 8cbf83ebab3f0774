#include "handheld/host/session.h"

#include <QFileInfo>

namespace brick::handheld {
namespace {

QDateTime changeTimeOf(const Port& port) {
    return QFileInfo(port.path).metadataChangeTime();
}

} // namespace

Session::Session(QObject* parent) : QObject(parent) {
    connect(&watcher_, &PortWatcher::changed, this, &Session::look);
    connect(&job_, &Job::finished, this, &Session::finish);
    connect(&board_, &Board::greeted, this, [this] {
        wanted_ = board_.port();
        tried_[wanted_->path] = changeTimeOf(*wanted_);
        emit changed();
    });
    connect(&board_.link(), &Link::lost, this, [this](const Problem& problem) {
        // Work in hand has its own way of telling.
        if (!isBusy())
            emit failed(problem.toString());
        watcher_.lookSoon();
        emit changed();
    });
    watcher_.lookSoon();
}

void Session::choose(const std::optional<Port>& port) {
    if (port == wanted_)
        return;
    board_.link().close();
    wanted_ = port;
    if (port)
        watcher_.include(port->path);
    emit changed();
}

void Session::connectToBoard() {
    start(ensureConnected());
}

void Session::disconnectFromBoard() {
    tether_.setMode(link::Mode::Alone);
    choose(std::nullopt);
}

void Session::run(Task<QString> work) {
    start(announce(connected(std::move(work))));
}

void Session::runUnconnected(Task<QString> work) {
    start(announce(std::move(work)));
}

void Session::cancel() {
    if (!isBusy())
        return;
    job_.cancel();
    if (board_.isConnected()) {
        // A request that was under way may yet change what the board holds.
        start(board_.greet());
    } else {
        board_.link().close();
        watcher_.lookSoon();
    }
    emit cancelled();
    emit reported(tr("Cancelled."));
    emit changed();
}

Task<> Session::ensureConnected() {
    if (board_.isConnected())
        co_return;
    if (!wanted_)
        throw Failure{
            {tr("No board was found. Plug it in, with a cable that carries data, or type its port.")}};
    const std::optional<Port> port = wanted_->foundAmong(findPorts());
    // Its old name may be another device's by now.
    if (!port && !wanted_->serialNumber.isEmpty())
        throw Failure{{tr("The board is unplugged. Plug it in again.")}};
    wanted_ = port.value_or(*wanted_);
    tried_[wanted_->path] = changeTimeOf(*wanted_);
    emit board_.progressed(tr("Connecting"));
    co_await board_.connectTo(*wanted_);
    emit reported(
        board_.info().packState == link::PackState::Damaged
            ? tr("The pack on the board is damaged, so it plays the built-in one. Send the pack again.")
            : tr("Connected on %1.").arg(wanted_->path));
}

Task<> Session::probe() {
    try {
        if (wanted_ && wanted_->foundAmong(findPorts()))
            co_await ensureConnected();
    } catch (const Stranger& stranger) {
        emit reported(stranger.problem.toString());
    }
}

Task<QString> Session::connected(Task<QString> work) {
    co_await ensureConnected();
    co_return co_await work;
}

Task<> Session::announce(Task<QString> work) {
    const QString report = co_await work;
    if (!report.isEmpty())
        emit reported(report);
}

void Session::start(Task<> task) {
    job_.start(std::move(task));
    emit changed();
}

void Session::finish(const Result<>& result) {
    watcher_.lookSoon();
    emit changed();
    if (result)
        emit succeeded();
    else
        emit failed(result.problem().toString());
}

void Session::look() {
    if (const QList<Port> ports = findPorts(); std::exchange(ports_, ports) != ports)
        emit portsChanged();
    if (isBusy() || board_.isConnected())
        return;

    QList<Port> candidates = ports_;
    candidates.removeIf([](const Port& port) { return port.kind != Port::Kind::Ours; });
    // A typed port that has never been ours may by now be any device's.
    const bool wasOurs = wanted_ && wanted_ == board_.port() && !board_.info().firmware.isEmpty();
    if (const auto again = wasOurs ? wanted_->foundAmong(ports_) : std::nullopt;
        again && again->kind != Port::Kind::OtherPico)
        candidates.prepend(*again);
    for (const Port& port : std::as_const(candidates)) {
        if (tried_.value(port.path) != changeTimeOf(port)) {
            choose(port);
            return connectToBoard();
        }
    }
}

} // namespace brick::handheld
