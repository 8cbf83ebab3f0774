#pragma once

#include "emulator/emulator.h"
#include "emulator/replay/archiving_recorder.h"

#include <QTimer>

class QKeyEvent;
class QLabel;
class QMenu;

namespace brick::app {

/// Rewind, frame step, slow motion, fast forward, quick save and quick load.
///
/// Their keys are taken from those that the phone leaves unused, so a player's own bindings come first.
class TimeControls : public QObject {
    Q_OBJECT

public:
    /// `page` is an ancestor of `phone`.
    TimeControls(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder, QWidget& page,
                 QWidget& phone);

    void fillMenu(QMenu& menu);
    void returnToNormalSpeed();

signals:
    void notice(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Pace { Normal, Slow, Fast, Frozen };

    bool handleKey(const QKeyEvent& event);
    void releaseKeys();
    void setPace(Pace pace);
    void togglePace(Pace pace);
    void applySpeed();
    /// Does nothing while the phone shows a replay.
    void withGame(const std::function<void()>& action);
    /// For the menu's items, since opening a menu pauses the game.
    void fetchPausedGame();
    void rewind(int steps);
    void stepFrame();
    void quickSave();
    void quickLoad();
    /// An empty `text` goes back to naming the pace.
    void announce(const QString& text = {});

    emulator::Emulator& emulator_;
    replay::ArchivingRecorder& recorder_;
    QWidget& phone_;
    QLabel* sign_ = nullptr;
    QTimer signTimer_;
    QTimer rewindTimer_;
    Pace pace_ = Pace::Normal;
    bool isFastHeld_ = false;
};

} // namespace brick::app
