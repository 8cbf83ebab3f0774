#pragma once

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
    explicit ReplayBar(emulator::Emulator& emulator);
    ~ReplayBar() override;

    void watch(const replay::Replay& replay);
    /// Gives the phone its own program back.
    void stop();

signals:
    void takeOverRequested(const brick::replay::Replay& untilHere);
    void raceRequested(const brick::replay::Replay& replay);
    void saveRequested(const brick::replay::Replay& replay);
    void gifRequested(const brick::replay::Replay& replay, int first, int last);

private:
    template <typename Sender, typename Signal>
    void whileWatching(Sender* sender, Signal signal, const std::function<void()>& action);
    QToolButton* makeButton(const QString& text, const QString& hint);
    QToolButton* makeGifButton();
    /// Keeps the phone at its size, where the screen allows.
    void resizeWindowBy(int height);
    void showPosition();

    emulator::Emulator& emulator_;
    /// The Player's own, since the emulator's may be replaced meanwhile.
    CompiledPack pack_;
    std::optional<replay::Player> player_;
    QToolButton* play_;
    QToolButton* takeOver_;
    QToolButton* race_ = nullptr;
    QSlider* slider_;
    QLabel* position_;
    int addedHeight_ = 0;
    int gifFirst_ = 0;
    int gifLast_ = 0;
};

} // namespace brick::app
