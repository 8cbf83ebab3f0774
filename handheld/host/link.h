#pragma once

#include "core/link/messages.h"
#include "device/serial_port.h"
#include "device/task.h"
#include "support/bytes.h"

#include <deque>
#include <functional>

namespace brick::handheld {

/// The desktop's end of the link. Requests take turns, and each is sent until it is answered; when the port
/// fails or the board stops answering, the link closes and they all fail.
class Link : public QObject {
    Q_OBJECT

public:
    /// What follows the Outcome in a reply.
    using Answer = Result<QByteArray>;
    using OnAnswer = std::function<void(const Answer&)>;

    explicit Link(QObject* parent = nullptr);
    ~Link() override;

    Result<> open(const QString& path, int baudRate = QSerialPort::Baud115200);
    void close();
    bool isOpen() const { return port_.isOpen(); }

    template <class Request>
    void post(Request request, OnAnswer onAnswer = {}) {
        enqueue({Request::kType, bodyOf(request, {}), std::move(onAnswer)});
    }

    template <class Request>
    Task<QByteArray> ask(Request request, QByteArrayView tail = {}) {
        return exchange(Request::kType, bodyOf(request, tail));
    }

    /// For a request that earlier firmware lacks: gives none if the board does not know it.
    template <class Request>
    Task<std::optional<QByteArray>> askIfKnown(Request request) {
        return exchangeIfKnown(Request::kType, bodyOf(request, {}));
    }

    /// A notice is dropped rather than queued behind a board that does not read.
    template <class Notice>
    void notify(Notice notice, ByteSpan tail = {}) {
        transmit({Notice::kType, 0, link::Packed(notice).bytes()}, tail);
    }

    /// How often a request has had to be sent again.
    int retries() const { return retries_; }

signals:
    void noticeReceived(brick::link::Type type, const QByteArray& body);
    /// It has closed by itself.
    void lost(const brick::Problem& problem);
    /// A request has been answered or has failed.
    void requestFinished();

private:
    struct RequestState {
        std::optional<Answer> answer;
        bool isUnknown = false;
    };

    struct Pending {
        link::Type type;
        QByteArray body;
        OnAnswer onAnswer;
        /// If set, it is called instead of `onAnswer` when the board does not know the request.
        std::function<void()> onUnknown;
    };

    template <class Request>
    static QByteArray bodyOf(Request request, QByteArrayView tail) {
        return toByteArray(link::Packed(request).bytes()).append(tail);
    }

    Task<QByteArray> exchange(link::Type type, QByteArray body);
    Task<std::optional<QByteArray>> exchangeIfKnown(link::Type type, QByteArray body);
    void enqueue(Pending request);
    void startNext();
    void sendFront();
    void transmit(const link::Packet& packet, ByteSpan tail = {});
    void receive();
    void finishFront(ByteSpan reply);
    void retry();
    void closeAsLost(const QString& cause);
    void closeWith(const Problem& problem);

    SerialPort port_;
    QTimer retryTimer_;
    link::Encoder encoder_;
    link::Decoder decoder_;
    std::deque<Pending> queue_;
    Problem whyClosed_;
    quint16 sequence_ = 0;
    int triesLeft_ = 0;
    int retries_ = 0;
    bool hasReceivedBytes_ = false;
    bool hasReceivedReply_ = false;
};

/// The message at the front of an answer, which is left with its tail.
template <class Message>
std::optional<Message> take(QByteArray& body) {
    ByteSpan rest = asSpan(body);
    const auto message = link::take<Message>(rest);
    body = body.last(qsizetype(rest.size()));
    return message;
}

} // namespace brick::handheld
