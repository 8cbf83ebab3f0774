#include "emulator/replay/recorder.h"

#include "core/snake/paused_game.h"

namespace brick::replay {

using snake::Page;
using snake::Ranking;

Recorder::Recorder(snake::SnakeApp& app, Store& store, Archive archive, QObject* parent)
    : QObject(parent), app_(app), store_(store), archive_(std::move(archive)) {
    app_.setObserver(this);
}

Recorder::~Recorder() {
    app_.setObserver(nullptr);
}

bool Recorder::hasGameOnScreen() const {
    const Page page = app_.page();
    return (page == Page::Play || page == Page::Fireworks || page == Page::GameOver) && replay_ &&
           replay_->end().steps() == app_.match().game.steps() &&
           replay_->end().setup().seed == app_.match().game.setup().seed;
}

bool Recorder::rewind(int steps) {
    if (!hasGameOnScreen() || replay_->steps() == 0)
        return false;
    const Ranking ranking = std::max(app_.match().ranking, Ranking::Assisted);
    // A finished game was played fairly up to here, so it gets its score first.
    if (app_.match().game.isOver())
        app_.suspend();
    app_.play(snake::Match(replay_->gameAt(std::max(replay_->steps() - steps, 0)), ranking), true);
    return true;
}

void Recorder::takeOver(const Replay& replay) {
    const snake::Setup& setup = replay.start().setup();
    if (app_.match().game.setup() == setup)
        app_.disqualify();
    app_.suspend();
    // Only the paused game itself may be stored over it.
    const auto paused = snake::loadPausedGame(store_);
    const bool isThePausedGame =
        paused && paused->game.setup() == setup && paused->ranking == Ranking::Assisted;
    replay_ = replay;
    const bool canBeStored = !paused || isThePausedGame;
    app_.play(snake::Match(replay.end(), canBeStored ? Ranking::Assisted : Ranking::Casual), true);
    if (!canBeStored)
        emit notice(tr("Another game is paused, so Continue will not bring this one back."));
}

Result<> Recorder::quickSave() {
    if (!hasGameOnScreen() || replay_->end().isOver())
        return Problem{tr("There is no game in play to save.")};
    auto saved = archive_.put(Archive::Slot::QuickSave, *replay_);
    if (saved)
        app_.disqualify();
    return saved;
}

Result<> Recorder::quickLoad() {
    if (!archive_.has(Archive::Slot::QuickSave))
        return Problem{tr("There is no quick save yet.")};
    const auto saved = archive_.get(Archive::Slot::QuickSave);
    if (!saved)
        return saved.problem();
    takeOver(*saved);
    return {};
}

void Recorder::setAssisted(bool isAssisted) {
    isAssisted_ = isAssisted;
    if (isAssisted)
        app_.disqualify();
}

void Recorder::began(const snake::Match& match) {
    const snake::Game& game = match.game;
    if (game.steps() > 0 && !(replay_ && replay_->passesThrough(game)))
        if (const auto paused = archive_.get(Archive::Slot::Paused))
            replay_ = *paused;
    if (replay_ && replay_->passesThrough(game))
        replay_ = replay_->until(game.steps() - replay_->start().steps());
    else
        restartFrom(game);
    if (isAssisted_)
        app_.disqualify();
}

void Recorder::stepped(const snake::Match& match) {
    // A trial's maze can be edited under the snake, which no key explains.
    if (!replay_ || replay_->end().setup() != match.game.setup() || replay_->steps() == Replay::kMostSteps)
        restartFrom(match.game);
    else
        replay_->step(match.game.heading());
}

void Recorder::ended(const snake::Match& match) {
    check(archive_.addRecent(*replay_));
    if (match.place)
        check(archive_.addTopScore(*replay_, store_));
}

void Recorder::paused(const snake::Match& /*match*/) {
    check(archive_.put(Archive::Slot::Paused, *replay_));
}

void Recorder::restartFrom(const snake::Game& game) {
    replay_ = Replay(game, originOf(game, app_.pack()));
}

void Recorder::check(const Result<>& kept) {
    if (!kept && !std::exchange(hasReportedTrouble_, true))
        emit notice(tr("Replays cannot be kept: %1").arg(kept.problem().toString()));
}

} // namespace brick::replay
