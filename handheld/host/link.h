#pragma once

#include "core/link/messages.h"
#include "handheld/host/task.h"
#include "support/bytes.h"

#include <QSerialPort>

#include <deque>
#include <functional>

namespace brick::handheld {

/// The desktop's end of the link. Requests take turns, and each is sent until it is answered; when the port
/// fails or the board falls silent, the link closes and they all fail.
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
    /// Whether it closed because the port worked but no board of ours answered.
    bool fellSilent() const { return fellSilent_; }

    template <class Request>
    void post(Request request, OnAnswer onAnswer = {}) {
        enqueue({Request::kType, bodyOf(request, {}), std::move(onAnswer)});
    }

    template <class Request>
    Task<QByteArray> ask(Request request, QByteArrayView tail = {}) {
        return exchange(Request::kType, bodyOf(request, tail));
    }

    /// A notice is dropped rather than queued behind a board that does not read.
    template <class Notice>
    void notify(Notice notice, link::Bytes tail = {}) {
        transmit({Notice::kType, 0, link::Packed(notice).bytes()}, tail);
    }

    /// How often a request has had to be sent again.
    int retries() const { return retries_; }

signals:
    void noticed(brick::link::Type type, const QByteArray& body);
    /// It has closed by itself.
    void lost(const brick::Problem& problem);
    /// A request has been answered or has failed.
    void settled();

private:
    struct Pending {
        link::Type type;
        QByteArray body;
        OnAnswer onAnswer;
    };

    template <class Request>
    static QByteArray bodyOf(Request request, QByteArrayView tail) {
        return toByteArray(link::Packed(request).bytes()).append(tail);
    }

    Task<QByteArray> exchange(link::Type type, QByteArray body);
    void enqueue(Pending request);
    void startNext();
    void sendFront();
    void transmit(const link::Packet& packet, link::Bytes tail = {});
    void receive();
    void settleFront(link::Bytes reply);
    void retry();
    void lose(const QString& cause);
    void closeWith(const Problem& problem);

    QString path_;
    QSerialPort port_;
    QTimer retryTimer_;
    link::Encoder encoder_;
    link::Decoder decoder_;
    std::deque<Pending> queue_;
    Problem whyClosed_;
    quint16 sequence_ = 0;
    int triesLeft_ = 0;
    int retries_ = 0;
    bool hasHeardBytes_ = false;
    bool hasHeardReply_ = false;
    bool fellSilent_ = false;
};

/// The message at the front of an answer, which is left with its tail.
template <class Message>
std::optional<Message> take(QByteArray& body) {
    link::Bytes rest = asSpan(body);
    const auto message = link::take<Message>(rest);
    body = body.last(qsizetype(rest.size()));
    return message;
}

} // namespace brick::handheld
