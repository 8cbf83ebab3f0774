#pragma once

#include "core/replay/race.h"
#include "emulator/emulator.h"
#include "emulator/replay/archiving_recorder.h"

class QMenu;

namespace brick::app {

class ReplayBar;
class TimeControls;

/// Records the window's games, and gives it the menus to rewind, watch, race and share them.
class Replays : public QObject {
    Q_OBJECT

public:
    /// `page` holds `phone` in a column, which the replay bar joins.
    Replays(QMenu& menu, emulator::Emulator& emulator, QWidget& page, QWidget& phone);
    ~Replays() override;

    void watch(const replay::Replay& recorded);
    void race(const replay::Replay& rival);
    void openFile(const QString& path);
    /// Back to the phone's own program, at its normal speed.
    void reset();

signals:
    void aboutToWatch();
    void notice(const QString& message);

private:
    void fillMenu(QMenu& menu);
    /// The game in play, or the last that was played, in this run or an earlier one.
    Result<replay::Replay> lastGame() const;
    void withLastGame(void (Replays::*action)(const replay::Replay&));
    void browse();
    void chooseFile();
    void askForChallenge();
    void copyChallenge(const replay::Replay& replay);
    void endRace();
    void save(const replay::Replay& replay);
    void saveGif(const replay::Replay& replay, int first, int last);

    emulator::Emulator& emulator_;
    QWidget& page_;
    replay::ArchivingRecorder recorder_;
    std::optional<replay::Race> race_;
    TimeControls* timeControls_;
    ReplayBar* bar_ = nullptr;
};

} // namespace brick::app
