#pragma once

#include "handheld/host/board.h"

namespace brick::handheld {

/// Keeps in touch with a connected board: its status and messages, and the traffic of Mirror and Live design.
/// What noise has lost is sent again after the next poll.
class Tether : public QObject {
    Q_OBJECT

public:
    explicit Tether(Board& board, QObject* parent = nullptr);

    /// It is kept while the board is away, and set again when the board comes back.
    void setMode(link::Mode mode);
    link::Mode mode() const { return mode_; }

    /// For Mirror.
    void press(KeySet down);
    /// Frames that the board showed and we did not get.
    int framesLost() const { return framesLost_; }

    // For Live design; in other modes they send nothing.
    void show(const Canvas& frame);
    void play(Tone tone, int volume);
    void setLight(Colour colour);
    void vibrate(Millis length);

signals:
    void modeChanged();
    void statusChanged(const brick::link::Status& status);
    void logged(const QString& line);
    /// The board's own keys, in either mode.
    void keysChanged(brick::KeySet down);

    // In Mirror.
    void frameShown(const brick::Canvas& frame);
    void tonePlayed(brick::Tone tone, int volume);
    void vibrated(brick::Millis length);

private:
    bool isIn(link::Mode mode) const { return mode_ == mode && board_.isConnected(); }
    template <typename Request>
    void ask(const Request& request, std::function<void(Link::Answer)> onAnswer);
    void announceMode();
    void poll();
    void reconcile(const link::Status& status);
    void handleNotice(link::Type type, QByteArray body);
    void mirror(const QByteArray& frame);
    void setBoardKeys(KeySet down);

    Board& board_;
    QTimer pollTimer_;
    link::Mode mode_ = link::Mode::Alone;
    Canvas mirrored_;
    Canvas live_;
    Colour light_;
    KeySet boardKeys_;
    std::optional<quint16> lastFrameNumber_;
    int framesLost_ = 0;
    bool isPolling_ = false;
};

} // namespace brick::handheld
