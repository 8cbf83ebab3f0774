#pragma once

#include "emulator/replay/recorder.h"

class QMenu;

namespace brick::app {

class MainWindow;
class ReplayBar;

/// Records the window's games, and gives it the menus to watch, save and bend them.
class Replays : public QObject {
    Q_OBJECT

public:
    explicit Replays(MainWindow& window);

    void watch(const replay::Replay& replay);
    void openFile(const QString& path);

private:
    void fillMenu(QMenu& menu);
    /// The game in play, or the last that was played, in this run or an earlier one.
    Result<replay::Replay> lastGame() const;
    void withLastGame(void (Replays::*action)(const replay::Replay&));
    void browse();
    void chooseFile();
    void save(const replay::Replay& replay);
    void saveGif(const replay::Replay& replay, int first, int last);
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix, int score);
    void stopWatching();

    MainWindow& window_;
    replay::Recorder recorder_;
    ReplayBar* bar_ = nullptr;
};

} // namespace brick::app
