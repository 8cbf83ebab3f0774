#include "core/replay/recorder.h"

namespace brick::replay {

std::optional<Record> Recorder::rewind(int steps) {
    if (!replay_ || replay_->steps == 0 || replay_->steps == Replay::kMostSteps)
        return std::nullopt;
    playTo(*replay_, replay_->steps - steps);
    return end_ ? std::optional(end_->asPlayed) : std::nullopt;
}

void Recorder::takeOver(const Replay& replay) {
    playTo(replay, replay.steps);
}

void Recorder::adopt(Replay replay) {
    replay_ = std::move(replay);
    end_.reset();
}

void Recorder::playTo(const Replay& replay, int step) {
    Playback playback(replay, pack_, starter_);
    if (!playback.isValid())
        return;
    playback.seek(step);
    const Record asPlayed = playback.game().save();
    replay_ = playback.soFar();
    playback.pause();
    end_ = End{asPlayed, playback.game().save()};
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
    if (!end_)
        playTo(*replay_, replay_->steps);
    // Keys that are down at the end of the replay are not down now.
    if (end_ && !game.info().readsReleases && end_->asPlayed == game.save())
        return true;
    if (!end_ || end_->afterPause != game.save())
        return false;
    newKeys_ = kPause;
    return true;
}

void Recorder::began(const Playthrough& game) {
    info_ = game.info();
    if (continuesInto(game))
        return;
    adopt(Replay::of(game, pack_));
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
        end_.reset();
        replay_->score = game.progress().score;
        replay_->isOver = game.progress().isOver;
    }
    newKeys_.clear();
}

} // namespace brick::replay
