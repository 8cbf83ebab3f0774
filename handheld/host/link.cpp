#include "handheld/host/link.h"

#include <QRandomGenerator>

namespace brick::handheld {
namespace {

constexpr std::chrono::milliseconds kRetryInterval{100};
/// Tries are counted, not time, so that a desktop that has stalled does not blame the board. A Commit may
/// erase twice, at two seconds each at worst.
constexpr int kTries = 60;
constexpr int kTriesToGreet = 30;
constexpr qint64 kLongestBacklog = 8 * link::kMaxWireSize;

QString causeOf(link::Outcome outcome) {
    switch (outcome) {
    case link::Outcome::TooLarge:
        return Link::tr("this is too large for the board");
    case link::Outcome::OutOfOrder:
        return Link::tr("the board lost track of the transfer, and keeps what it had. Try again.");
    case link::Outcome::Corrupt:
        return Link::tr(
            "the board's flash did not hold what was written, so it keeps what it had. Try again.");
    case link::Outcome::Unusable:
        return Link::tr(
            "the board's firmware cannot use this, and keeps what it had. Flash the firmware first.");
    case link::Outcome::Unknown:
        return Link::tr(
            "the board's firmware is too old for this. Update the firmware; pack and scores stay.");
    default:
        return Link::tr("the board did not understand the request. Flash the firmware first.");
    }
}

} // namespace

Link::Link(QObject* parent) : QObject(parent), whyClosed_{tr("No board is connected.")} {
    retryTimer_.setInterval(kRetryInterval);
    connect(&retryTimer_, &QTimer::timeout, this, &Link::retry);
    connect(&port_, &QSerialPort::readyRead, this, &Link::receive);
    connect(&port_, &SerialPort::unplugged, this, [this] { closeAsLost(port_.unpluggedProblem().cause); });
}

Link::~Link() {
    queue_.clear();
    disconnect(this, nullptr, nullptr, nullptr);
    close();
}

Result<> Link::open(const QString& path, int baudRate) {
    close();
    hasReceivedBytes_ = hasReceivedReply_ = false;
    if (Result<> opened = port_.openAt(path, baudRate); !opened)
        return opened;
    // A pty has no such line, and says so; that is harmless.
    port_.setDataTerminalReady(true);
    decoder_ = {};
    // So that a reply meant for an earlier program is not taken for ours.
    sequence_ = quint16(QRandomGenerator::global()->generate());
    return {};
}

void Link::close() {
    closeWith({tr("No board is connected.")});
}

void Link::closeAsLost(const QString& cause) {
    const Problem problem{.cause = cause, .file = port_.path()};
    closeWith(problem);
    emit lost(problem);
}

void Link::closeWith(const Problem& problem) {
    if (!isOpen())
        return;
    port_.hangUp();
    retryTimer_.stop();
    whyClosed_ = problem;
    for (const Pending& request : std::exchange(queue_, {}))
        if (request.onAnswer)
            request.onAnswer(problem);
    emit requestFinished();
}

Task<QByteArray> Link::exchange(link::Type type, QByteArray body) {
    const std::optional<QByteArray> answer = co_await exchangeIfKnown(type, body);
    if (!answer)
        fail({.cause = causeOf(link::Outcome::Unknown), .file = port_.path()});
    co_return *answer;
}

Task<std::optional<QByteArray>> Link::exchangeIfKnown(link::Type type, QByteArray body) {
    // Shared, because the request outlives a task that is cancelled.
    const auto state = std::make_shared<RequestState>();
    enqueue({type, std::move(body), [state](const Answer& answer) { state->answer = answer; },
             [state] { state->isUnknown = true; }});
    while (!state->answer && !state->isUnknown)
        co_await Emitted(this, &Link::requestFinished);
    co_return state->answer ? std::optional(orFail(*state->answer)) : std::nullopt;
}

void Link::enqueue(Pending request) {
    if (!isOpen()) {
        if (request.onAnswer)
            request.onAnswer(whyClosed_);
        return;
    }
    queue_.push_back(std::move(request));
    if (queue_.size() == 1)
        startNext();
}

void Link::startNext() {
    if (queue_.empty())
        return retryTimer_.stop();
    ++sequence_;
    triesLeft_ = hasReceivedReply_ ? kTries : kTriesToGreet;
    retryTimer_.start();
    sendFront();
}

void Link::sendFront() {
    --triesLeft_;
    transmit({queue_.front().type, sequence_, asSpan(queue_.front().body)});
}

void Link::retry() {
    if (triesLeft_ > 0) {
        ++retries_;
        return sendFront();
    }
    if (hasReceivedReply_)
        closeAsLost(tr("the board has stopped answering. Replug it, or try another cable."));
    else if (hasReceivedBytes_)
        closeAsLost(tr("what answers here runs other firmware. If it is your handheld, flash Brickphone's."));
    else
        closeAsLost(
            tr("there is no answer. Check that this is the board's port; if it runs other firmware, flash "
               "Brickphone's."));
}

void Link::transmit(const link::Packet& packet, ByteSpan tail) {
    if (isOpen() && port_.bytesToWrite() < kLongestBacklog)
        port_.write(toByteArray(encoder_.encode(packet, tail)));
}

void Link::receive() {
    const QByteArray bytes = port_.readAll();
    hasReceivedBytes_ = true;
    for (ByteSpan rest = asSpan(bytes); isOpen() && !rest.empty();) {
        const auto packet = decoder_.decode(rest);
        if (!packet || link::isRequest(packet->type))
            continue;
        if (packet->type != link::Type::Reply)
            emit noticeReceived(packet->type, toByteArray(packet->body));
        else if (!queue_.empty() && packet->sequence == sequence_ && !packet->body.empty())
            finishFront(packet->body);
    }
}

void Link::finishFront(ByteSpan reply) {
    const auto outcome = link::Outcome(reply.front());
    const Answer answer = outcome == link::Outcome::Done
                              ? Answer(toByteArray(reply.subspan(1)))
                              : Problem{.cause = causeOf(outcome), .file = port_.path()};
    hasReceivedReply_ = true;
    const Pending request = std::move(queue_.front());
    queue_.pop_front();
    startNext();
    if (outcome == link::Outcome::Unknown && request.onUnknown) {
        request.onUnknown();
    } else if (request.onAnswer) {
        request.onAnswer(answer);
    }
    emit requestFinished();
}

} // namespace brick::handheld
