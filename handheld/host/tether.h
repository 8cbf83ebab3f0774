#pragma once

#include "handheld/host/board.h"
#include "handheld/host/key_check.h"

namespace brick::handheld {

/// Keeps in touch with a connected board: its status and messages, and the traffic of Mirror and Live design.
/// What noise has lost is sent again after the next poll.
class Tether : public QObject {
    Q_OBJECT

public:
    explicit Tether(Board& board, QObject* parent = nullptr);

    /// It is kept while the board is away, and set again when the board comes back.
    /// Any but Watch, for which there is setWatching(). Old firmware has no Check: notice() says so, and the
    /// mode returns to Alone.
    void setMode(link::Mode mode);
    link::Mode mode() const { return mode_; }

    /// Keeps screen() up to date in mode Alone too. It does not disturb the board's game or wake the board.
    void setWatching(bool isWatching);
    /// What the board's display shows, in any mode.
    const Canvas& screen() const { return screen_; }
    /// As of the last poll; none while no board is connected, and from old firmware.
    const std::optional<link::Readings>& readings() const { return readings_; }
    /// May be called for every move of a slider: values that the board has not taken yet are merged.
    void changeSettings(link::Settings settings);

    /// For Mirror.
    void press(KeySet down);
    /// Frames that the board showed and we did not get.
    int framesLost() const { return framesLost_; }

    // For Live design and the check; in other modes they send nothing.
    void show(const Canvas& frame);
    void play(Tone tone, int volume);
    void setLight(Colour colour);
    void vibrate(Millis length);

signals:
    void modeChanged();
    void statusChanged(const brick::link::Status& status);
    void screenChanged();
    void readingsChanged();
    /// In the check.
    void contactsChanged(const brick::handheld::KeyContacts& contacts);
    /// The board has refused something.
    void notice(const QString& message);
    void logged(const QString& line);
    /// The board's own keys, in either mode.
    void keysChanged(brick::KeySet down);

    // In Mirror.
    void frameShown(const brick::Canvas& frame);
    void tonePlayed(brick::Tone tone, int volume);
    void vibrated(brick::Millis length);

private:
    /// Whether the desktop has the board's screen, buzzer and light.
    bool isDriving() const;
    link::Mode modeOfBoard() const;
    template <typename Request>
    void ask(const Request& request, std::function<void(Link::Answer)> onAnswer);
    void announceMode();
    void poll();
    void reconcile(const BoardStatus& polled);
    void sendSettings();
    void forgetBoard();
    void handleNotice(link::Type type, QByteArray body);
    void mirror(const QByteArray& frame);
    void setScreen(const Canvas& frame);
    void setBoardKeys(KeySet down);

    Board& board_;
    QTimer pollTimer_;
    link::Mode mode_ = link::Mode::Alone;
    Canvas screen_;
    Canvas live_;
    Colour light_;
    KeySet boardKeys_;
    std::optional<quint16> lastFrameNumber_;
    int framesLost_ = 0;
    std::optional<link::Readings> readings_;
    link::Contacts contacts_;
    link::Settings unsentSettings_;
    bool isSendingSettings_ = false;
    bool isWatching_ = false;
    bool isPolling_ = false;
};

} // namespace brick::handheld
