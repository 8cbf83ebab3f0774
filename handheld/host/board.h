#pragma once

#include "handheld/host/link.h"
#include "handheld/host/ports.h"
#include "handheld/wiring/wiring.h"

namespace brick::handheld {

/// What a board says of itself.
struct BoardInfo {
    QString firmware;
    /// The name of its wiring.
    QString board;
    QString pack;
    quint32 firmwareChecksum = 0;
    link::PackState packState = link::PackState::BuiltIn;
    /// None only if the board has lost it. It then drives no pin until it is given one.
    std::optional<Wiring> wiring;
    /// None from firmware that is too old to tell. That also lacks Readings, the check, and all that changes
    /// wiring, settings or power.
    std::optional<link::Details> details;
};

/// What a board answers to a poll.
struct BoardStatus {
    link::Status status;
    /// None from old firmware.
    std::optional<link::Readings> readings;

    static std::optional<BoardStatus> in(QByteArray answer);
};

/// Score tables that a board has dropped for lack of room.
struct DroppedScores {
    quint32 count = 0;
    /// The ids of the latest, oldest first.
    QList<quint32> tables;
};

/// What Board::stateNote() becomes during an upload.
struct StateNotes {
    /// The board has been told to commit, and has not answered yet.
    QString unconfirmed;
    QString committed;
};

/// A handheld on a serial port, and the basic operations on it. Each may throw a Failure.
class Board : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Opens the port and asks who is there.
    Task<> connectTo(Port port);
    /// As connectTo(), but it throws only if the port cannot be opened. If what is on the port is not a board
    /// that speaks our link, the result says so.
    Task<Result<>> tryConnectTo(Port port);
    /// Brings info() up to date.
    Task<> greet();
    bool isConnected() const { return isGreeted_ && link_.isOpen(); }

    Link& link() { return link_; }
    const Port& port() const { return port_; }
    /// What a board on port() last said; empty if none has.
    const BoardInfo& info() const { return info_; }

    Task<link::Extent> measure(link::Region region);
    /// None if the firmware is too old to keep the list. Such firmware also lacks uploadBoth().
    Task<std::optional<DroppedScores>> droppedScores();
    /// Transfers are checked against the board's own reading of its flash, and report progress as `stage`.
    Task<QByteArray> download(link::Region region, QString stage);
    Task<> upload(link::Region region, QByteArray bytes, QString stage, StateNotes notes = {});
    /// Replaces the pack and the records together, or neither.
    Task<> uploadBoth(QByteArray pack, QByteArray records, QString stage, StateNotes notes = {});

    /// What the board holds if the current job stops now, in words for the user. Jobs keep it up to date.
    const QString& stateNote() const { return stateNote_; }
    void setStateNote(const QString& note) { stateNote_ = note; }
    static QString unchangedNote() { return tr("Nothing on the board was changed."); }

    /// The board keeps it and uses it at once, without a restart. An invalid one is refused with the reasons.
    Task<> setWiring(Wiring wiring);
    /// For a slider, use Tether::changeSettings().
    Task<> changeSettings(link::Settings settings);
    /// A game is saved first. While USB supplies the board it still answers, and a key switches it on.
    Task<> switchOff();
    Task<BoardStatus> status();

    Task<> tap(Key key);
    Task<Canvas> screenshot();

signals:
    void greeted();
    /// `total` is zero when there is no telling how long it will take.
    void progressed(const QString& stage, int done = 0, int total = 0);

private:
    Problem problem(const QString& cause) const { return {.cause = cause, .file = port_.path}; }
    template <class Message>
    Message expect(std::optional<Message> message) const;
    Task<> send(link::Region region, QByteArray bytes, QString stage);
    Task<> commit(Task<QByteArray> request, StateNotes notes);

    Link link_;
    Port port_;
    BoardInfo info_;
    QString stateNote_;
    bool isGreeted_ = false;
};

link::Extent extentOf(const QByteArray& bytes);

} // namespace brick::handheld
