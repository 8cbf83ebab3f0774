#include "core/replay/recorder.h"

namespace brick::replay {

std::optional<Record> Recorder::rewind(int steps) {
    if (!replay_ || replay_->steps == 0 || replay_->steps == Replay::kMostSteps)
        return std::nullopt;
    Playback playback(*replay_, pack_, starter_);
    playback.seek(replay_->steps - steps);
    replay_ = playback.soFar();
    return playback.game().save();
}

std::optional<Record> Recorder::takeOver(const Replay& replay) {
    Playback playback(replay, pack_, starter_);
    if (!playback.isValid())
        return std::nullopt;
    playback.seek(replay.steps);
    replay_ = playback.soFar();
    return playback.game().save();
}

void Recorder::keyChanged(Key key, bool isDown) {
    if (!replay_ || !info_.keys.contains(key) || (!isDown && !info_.readsReleases))
        return;
    const char symbol = kKeySymbols[int(key)];
    if (!isDown && newKeys_.ends_with(std::string{kPress, symbol}))
        newKeys_.resize(newKeys_.size() - 2);
    else if (info_.readsReleases)
        newKeys_ += isDown ? kPress : kRelease;
    newKeys_ += symbol;
}

bool Recorder::continuesInto(const Playthrough& game) {
    newKeys_.clear();
    if (!replay_ || replay_->seed != game.info().seed)
        return false;
    if (script::asScriptGame(game) != nullptr)
        return replay_->start == game.save() && replay_->steps == game.progress().steps;
    Playback playback(*replay_, pack_, starter_);
    playback.seek(replay_->steps);
    // Keys that are down at the end of the replay are not down now.
    if (!game.info().readsReleases && playback.game().save() == game.save())
        return true;
    playback.pause();
    if (playback.game().save() != game.save())
        return false;
    newKeys_ = kPause;
    return true;
}

void Recorder::began(const Playthrough& game) {
    info_ = game.info();
    if (continuesInto(game))
        return;
    replay_ = Replay::of(game, pack_);
    // A script's replay always starts at its first frame, which may have run before there was a Recorder.
    if (script::asScriptGame(game) != nullptr) {
        replay_->steps = game.progress().steps;
        replay_->keys.assign(replay_->steps, kStep);
    }
}

void Recorder::stepped(const Playthrough& game) {
    if (const script::Game* scripted = script::asScriptGame(game))
        newKeys_ = keysOf(scripted->world().input);
    if (replay_ && replay_->steps < Replay::kMostSteps) {
        replay_->keys += newKeys_;
        replay_->keys += kStep;
        ++replay_->steps;
        replay_->score = game.progress().score;
        replay_->isOver = game.progress().isOver;
    }
    newKeys_.clear();
}

} // namespace brick::replay
