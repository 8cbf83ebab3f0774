#pragma once

#include "core/replay/checkpoints.h"
#include "core/replay/recorder.h"
#include "core/shell/shell.h"
#include "emulator/replay/archive.h"

#include <QObject>

namespace brick::replay {

/// The desktop's Recorder: it keeps the replays of a Shell's games in the Archive, and can put the Shell back
/// to any moment of one. The port gives it to its Machine as the KeyListener.
class ArchivingRecorder : public QObject, public Recorder {
    Q_OBJECT

public:
    explicit ArchivingRecorder(Shell& shell, Archive archive = Archive(), QObject* parent = nullptr);
    ~ArchivingRecorder() override;

    const Archive& archive() const { return archive_; }

    /// Goes back to wait for a key. False if there is no game on the screen or it is at its start.
    bool rewindGame(int steps);
    /// Has the phone wait for a key at the end of `replay`. Another game in play is paused first.
    void playOnFrom(const Replay& replay);
    Result<> quickSave(int slot = 1);
    Result<> quickLoad(int slot = 1);
    /// While this is set, as it is at any but the true speed, games stay out of the top scores.
    void setAssisted(bool isAssisted);

signals:
    void notice(const QString& message);

private:
    void began(const Playthrough& game) override;
    void stepped(const Playthrough& game) override;
    void paused(const Playthrough& game) override;
    void ended(bool isRanked, const std::optional<Placing>& placing) override;
    void check(const Result<>& kept);
    /// For a game of scripts.
    void travel(const Replay& replay, int step);

    Shell& shell_;
    Archive archive_;
    Checkpoints checkpoints_;
    /// The replay that playOnFrom() is about to continue.
    std::optional<Replay> nextReplay_;
    /// The file of the game in play as it was last paused.
    QString pausedPath_;
    bool isAssisted_ = false;
    bool hasFailed_ = false;
};

} // namespace brick::replay
