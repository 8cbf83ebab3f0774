#pragma once

#include "app/window/play/play_page.h"
#include "emulator/emulator.h"
#include "emulator/replay/archiving_recorder.h"

#include <QTimer>

class QMenu;

namespace brick::app {

class HotKeyActions;

/// Puts a paused game back on the screen, for a menu's items: opening a menu pauses the game.
void fetchPausedGame(emulator::Emulator& emulator);
/// `news`, and that the game on the screen will not enter the top scores, if that is so.
QString withRanking(const QString& news, emulator::Emulator& emulator);

/// Rewind, frame step, slow motion and fast forward.
class TimeControls : public QObject {
    Q_OBJECT

public:
    TimeControls(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder, PlayPage& page);

    void fillMenu(QMenu& menu, HotKeyActions& hotKeys);
    void returnToNormalSpeed();

signals:
    void notice(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void releaseKeys();
    void setPace(Pace pace);
    void togglePace(Pace pace);
    void applySpeed();
    void rewind(int steps);
    void stepFrame();

    emulator::Emulator& emulator_;
    replay::ArchivingRecorder& recorder_;
    PlayPage& page_;
    QTimer rewindTimer_;
    Pace pace_ = Pace::Normal;
    bool isFastHeld_ = false;
};

} // namespace brick::app
