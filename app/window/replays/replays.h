#pragma once

#include "core/replay/race.h"
#include "emulator/emulator.h"
#include "emulator/preferences.h"
#include "emulator/replay/archiving_recorder.h"

class QMenu;

namespace brick::app {

class HotKeyActions;
class PlayPage;
class ReplayBar;
class TimeControls;

/// Records the window's games, and gives it the menus to rewind, save, watch, race and share them.
class Replays : public QObject {
    Q_OBJECT

public:
    Replays(QMenu& menu, emulator::Emulator& emulator, PlayPage& page, emulator::Preferences& preferences,
            HotKeyActions& hotKeys);
    ~Replays() override;

    void watch(const replay::Replay& recorded);
    void race(const replay::Replay& rival);
    void openFile(const QString& path);
    /// Back to the phone's own program, at its normal speed.
    void reset();

signals:
    void aboutToWatch();
    /// For trouble that should stay on show. Answers to what the player does go straight to the page.
    void notice(const QString& message);

private:
    void fillMenu(QMenu& menu, HotKeyActions& hotKeys);
    /// The game in play, or the last that was played, in this run or an earlier one.
    Result<replay::Replay> lastGame() const;
    void withLastGame(void (Replays::*action)(const replay::Replay&));
    void browse();
    void chooseFile();
    void askForChallenge();
    void copyChallenge(const replay::Replay& replay);
    void endRace();
    void save(const replay::Replay& replay);
    /// Of the replay on show, or else of the last game.
    void makeClip();

    emulator::Emulator& emulator_;
    PlayPage& page_;
    emulator::Preferences& preferences_;
    replay::ArchivingRecorder recorder_;
    std::optional<replay::Race> race_;
    TimeControls* timeControls_;
    ReplayBar* bar_ = nullptr;
};

} // namespace brick::app
