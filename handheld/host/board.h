#pragma once

#include "handheld/host/link.h"
#include "handheld/host/ports.h"

namespace brick::handheld {

/// What a board says of itself.
struct BoardInfo {
    QString firmware;
    QString board;
    QString pack;
    quint32 firmwareChecksum = 0;
    link::PackState packState = link::PackState::BuiltIn;
};

/// The port works, but what is on it does not speak our link, or not this version of it.
struct Stranger : Failure {};

/// A handheld on a serial port, and the steps that all work with one is made of. Each may throw a Failure.
class Board : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Opens the port and asks who is there.
    Task<> connectTo(Port port);
    /// Brings info() up to date.
    Task<> greet();
    bool isConnected() const { return isGreeted_ && link_.isOpen(); }

    Link& link() { return link_; }
    const Port& port() const { return port_; }
    /// What a board on port() last said; empty if none has.
    const BoardInfo& info() const { return info_; }

    Task<link::Extent> measure(link::Region region);
    /// Both are checked against the board's own reading of its flash, and report their progress as `stage`.
    Task<QByteArray> download(link::Region region, QString stage);
    Task<> upload(link::Region region, QByteArray bytes, QString stage);

    Task<> tap(Key key);
    Task<Canvas> screenshot();

signals:
    void greeted();
    /// `total` is zero when there is no telling how long it will take.
    void progressed(const QString& stage, int done = 0, int total = 0);

private:
    Failure failure(const QString& cause) const { return {{.cause = cause, .file = port_.path}}; }
    template <class Message>
    Message expect(std::optional<Message> message) const;

    Link link_;
    Port port_;
    BoardInfo info_;
    bool isGreeted_ = false;
};

link::Extent extentOf(const QByteArray& bytes);

} // namespace brick::handheld
