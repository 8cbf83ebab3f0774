#pragma once

#include "app/window/play/play_page.h"
#include "core/replay/player.h"
#include "emulator/emulator.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace brick::app {

/// Shows a replay on the phone, in place of its own program, with the controls to go through it.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar(emulator::Emulator& emulator, PlayPage& page);
    ~ReplayBar() override;

    void watch(const replay::Replay& replay);
    /// Gives the phone its own program back.
    void stop();
    /// Null unless a replay is on show.
    const replay::Player* player() const { return player_ ? &*player_ : nullptr; }
    void pause();
    void takeOver();

signals:
    void takeOverRequested(const brick::replay::Replay& untilHere);
    void raceRequested(const brick::replay::Replay& replay);
    void saveRequested(const brick::replay::Replay& replay);
    void clipRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    template <typename Sender, typename Signal>
    void whileWatching(Sender* sender, Signal signal, const std::function<void()>& action);
    QToolButton* makeButton(const QString& text, const QString& hint);
    void showPosition();
    /// The commands that go into a menu when the slider needs their room.
    QList<QToolButton*> extras() const;
    void fitExtras();

    emulator::Emulator& emulator_;
    PlayPage& page_;
    /// The Player's own, since the emulator's may be replaced meanwhile.
    CompiledPack pack_;
    std::optional<replay::Player> player_;
    QToolButton* play_;
    QToolButton* takeOver_;
    QToolButton* race_ = nullptr;
    QToolButton* save_ = nullptr;
    QToolButton* clip_ = nullptr;
    QToolButton* more_ = nullptr;
    QSlider* slider_;
    QLabel* position_;
    std::optional<bool> showsPlaying_;
    emulator::Runner::Hold whileDragging_;
};

} // namespace brick::app
