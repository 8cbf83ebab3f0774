#include "emulator/replay/archiving_recorder.h"

#include "emulator/replay/replay_file.h"
#include "emulator/replay/save_slot.h"

#include <QFile>

namespace brick::replay {

ArchivingRecorder::ArchivingRecorder(Shell& shell, Archive archive, QObject* parent)
    : QObject(parent), Recorder(shell.phone().pack()), shell_(shell), archive_(std::move(archive)) {
    shell_.phone().observer = this;
}

ArchivingRecorder::~ArchivingRecorder() {
    shell_.phone().observer = nullptr;
}

bool ArchivingRecorder::rewindGame(int steps) {
    if (!shell_.recordedApp().showsGame())
        return false;
    if (const script::ScriptApp* app = shell_.script()) {
        // A step of Snake takes about a tenth of a second.
        began(app->game());
        const int now = replay()->steps;
        if (now > 1)
            travel(*replay(), std::max(now - steps * app->game().world().frameRate / 10, 1));
        return now > 1;
    }
    // A finished game is filed whole before its end is forgotten.
    if (replay() && replay()->isOver)
        shell_.suspend();
    const auto game = rewind(steps);
    if (game)
        shell_.resume(*game);
    return game.has_value();
}

void ArchivingRecorder::playOnFrom(const Replay& replay) {
    if ((replay.app == script::kAppId) != (shell_.script() != nullptr))
        return emit notice(tr("That game is not one of this pack's."));
    if (shell_.script() != nullptr) {
        shell_.resume(replay.start);
        checkpoints_ = {};
        return travel(replay, replay.steps);
    }
    Playback playback(replay, shell_.phone().pack());
    playback.seek(replay.steps);
    nextReplay_ = replay;
    if (!shell_.resume(playback.game().save()))
        emit notice(tr("Continue will not bring this game back, since another may be paused."));
}

void ArchivingRecorder::travel(const Replay& replay, int step) {
    shell_.script()->travel([&](script::Game& game) { adopt(checkpoints_.seek(game, replay, step)); });
}

Result<> ArchivingRecorder::quickSave(int slot) {
    if (!shell_.recordedApp().showsGame() || !replay() || replay()->isOver)
        return Problem{tr("There is no game in play to save.")};
    SaveSlot contents{.game = *replay(), .time = QDateTime::currentDateTime()};
    shell_.recordedApp().draw(contents.picture);
    auto saved = writeSaveSlot(archive_.slotPath(slot, shell_.phone().pack()), contents);
    if (saved)
        shell_.recordedApp().disqualify();
    return saved;
}

Result<> ArchivingRecorder::quickLoad(int slot) {
    const QString path = archive_.slotPath(slot, shell_.phone().pack());
    if (!QFile::exists(path))
        return Problem{tr("Slot %1 is empty.").arg(slot)};
    const auto read = readReplayFile(path);
    const auto saved = read ? fittedTo(shell_.phone().pack(), *read) : read;
    if (!saved)
        return saved.problem();
    playOnFrom(*saved);
    return {};
}

void ArchivingRecorder::setAssisted(bool isAssisted) {
    isAssisted_ = isAssisted;
    if (isAssisted)
        shell_.recordedApp().disqualify();
}

void ArchivingRecorder::began(const Playthrough& game) {
    if (const auto next = std::exchange(nextReplay_, std::nullopt))
        takeOver(*next);
    if (script::asScriptGame(game) != nullptr) {
        if (!continuesInto(game))
            checkpoints_ = {};
    } else if (!continuesInto(game)) {
        pausedPath_.clear();
        for (const QString& path : {archive_.pausedPath(game.save()), archive_.oldPausedPath()}) {
            const auto earlier = readReplayFile(path);
            if (!earlier)
                continue;
            takeOver(*earlier);
            if (continuesInto(game)) {
                pausedPath_ = path;
                break;
            }
        }
    }
    Recorder::began(game);
    setAssisted(isAssisted_);
}

void ArchivingRecorder::stepped(const Playthrough& game) {
    Recorder::stepped(game);
    if (const script::Game* scripted = script::asScriptGame(game))
        checkpoints_.note(*scripted);
}

void ArchivingRecorder::paused(const Playthrough& game) {
    const QString path = archive_.pausedPath(game.save());
    const Result<> kept = archive_.addPaused(*replay(), game.save());
    check(kept);
    if (const QString earlier = std::exchange(pausedPath_, path);
        kept && !earlier.isEmpty() && earlier != path)
        QFile::remove(earlier);
}

void ArchivingRecorder::ended(bool isRanked, const std::optional<Placing>& placing) {
    check(archive_.addRecent(*replay(), isRanked));
    if (placing)
        check(archive_.addTopScore(*replay(), *placing));
}

void ArchivingRecorder::check(const Result<>& kept) {
    if (!kept && !std::exchange(hasFailed_, true))
        emit notice(tr("Replays cannot be kept: %1").arg(kept.problem().toString()));
}

} // namespace brick::replay
