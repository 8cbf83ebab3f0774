#include "editor/code/live_game.h"

#include "core/replay/playback.h"
#include "support/bytes.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace brick::editor {

/// One version of the game, with the bytes that it reads.
struct LiveGame::Run final : Monitor {
    Run(CompiledPack version, const script::Start& start)
        : pack(std::move(version)), game(pack.view(), start, this) {}

    void print(std::string_view line) override {
        constexpr std::size_t kLongestLine = 500;
        lines += toQString(line.substr(0, kLongestLine));
        if (lines.size() > kLinesKept)
            lines.removeFirst();
    }

    std::optional<ScriptError> error() const {
        return game.hasFailed() ? std::optional(ScriptError::fromText(toQString(game.sandbox().error())))
                                : std::nullopt;
    }

    /// Printed, and not yet passed on.
    QStringList lines;
    CompiledPack pack;
    script::Game game;
    /// How much of the keys it has played. An edit may make a game end sooner.
    std::size_t keysPlayed = 0;
};

LiveGame::LiveGame(Platform& platform, std::function<void(const std::function<void()>&)> change)
    : platform_(platform), change_(std::move(change)) {
    connect(&next_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (!next_.isCanceled())
            change_([&] { std::visit([this](const auto& result) { take(result); }, next_.resultAt(index)); });
    });
    clear();
}

LiveGame::~LiveGame() {
    next_.cancel();
}

void LiveGame::clear() {
    next_.cancel();
    voice_.stop();
    pack_.reset();
    run_.reset();
    error_.reset();
    preview_.reset();
    isCatchingUp_ = false;
    restart();
}

void LiveGame::restart() {
    played_ = {.start = script::Start{.seed = platform_.entropy()}.toRecord()};
    hasKeys_ = isPaused_ = false;
    if (pack_)
        startCatchingUp();
    emit statusChanged();
}

void LiveGame::follow(const CompiledPack& pack) {
    if (pack_ && pack_->image() == pack.image())
        return;
    pack_ = pack;
    if (!hasKeys_)
        played_.keys.clear();
    startCatchingUp();
}

void LiveGame::startCatchingUp() {
    isCatchingUp_ = true;
    next_.cancel();
    next_.setFuture(QtConcurrent::run(catchUp, *pack_, played_));
}

void LiveGame::catchUp(QPromise<CatchUpResult>& promise, const CompiledPack& pack, replay::Replay played) {
    // One frame's budget is a few milliseconds, so an edit shows within a tenth of a second however long the
    // play.
    constexpr Millis kBetweenPreviews{50};
    QDeadlineTimer nextPreview(kBetweenPreviews);
    const auto run = std::make_shared<Run>(pack, *script::Start::fromRecord(played.start));
    // Nothing is drawn before the first frame.
    if (played.keys.empty())
        played.keys = replay::kStep;
    replay::Playback playback(played, run->game);
    while (!promise.isCanceled() && playback.step()) {
        if (nextPreview.hasExpired() && !run->game.hasFailed()) {
            Preview preview{.percent = int(100 * playback.keysPlayed() / played.keys.size())};
            run->game.draw(preview.frame);
            promise.addResult(CatchUpResult(preview));
            nextPreview.setRemainingTime(kBetweenPreviews);
        }
    }
    run->keysPlayed = playback.keysPlayed();
    promise.addResult(CatchUpResult(run));
}

void LiveGame::take(const Preview& preview) {
    preview_ = preview;
    error_.reset();
    emit statusChanged();
}

void LiveGame::take(const std::shared_ptr<Run>& run) {
    preview_.reset();
    isCatchingUp_ = false;
    voice_.stop();
    printed_ = std::exchange(run->lines, {});
    error_ = run->error();
    if (!error_) {
        run_ = run;
        // The keys that are held now may not be those that were held at that frame.
        forEachChange(run_->game.world().input.down, down_, [this](Key key, bool isDown) {
            run_->game.handle({key, isDown ? KeyEvent::Kind::Pressed : KeyEvent::Kind::Released});
        });
        if (played_.keys.empty())
            played_.keys = replay::kStep;
        busiestSteps_ = run_->game.sandbox().steps();
        measure();
    }
    emit restarted();
    emit statusChanged();
}

int LiveGame::frame() const {
    return run_ ? run_->game.progress().steps : 0;
}

bool LiveGame::isOver() const {
    return run_ && run_->game.world().isOver;
}

bool LiveGame::isRunning() const {
    return run_ && !error_ && !isPaused_ && !isCatchingUp_;
}

void LiveGame::handle(KeyEvent event) {
    down_.set(event.key, event.kind != KeyEvent::Kind::Released);
    if (!run_ || error_)
        return;
    if (event.kind == KeyEvent::Kind::Pressed) {
        if (event.key == Key::C)
            return suspend();
        if (isOver() && event.key == Key::Navi) {
            down_ = {};
            return restart();
        }
        hasKeys_ = true;
        if (std::exchange(isPaused_, false))
            emit statusChanged();
    }
    run_->game.handle(event);
}

void LiveGame::suspend() {
    down_ = {};
    if (!run_ || !hasKeys_)
        return;
    run_->game.suspend();
    voice_.stop();
    isPaused_ = true;
    emit statusChanged();
}

Millis LiveGame::untilNextEvent() const {
    return std::min(isRunning() ? run_->game.untilNextEvent() : kForever, voice_.untilNextEvent());
}

void LiveGame::advance(Millis elapsed) {
    voice_.advance(elapsed);
    if (!isRunning())
        return;
    const int before = frame();
    run_->game.advance(elapsed);
    if (frame() != before)
        noteFrame();
}

void LiveGame::noteFrame() {
    const script::World& world = run_->game.world();
    played_.keys.resize(run_->keysPlayed);
    played_.keys += replay::keysOf(world.input) + replay::kStep;
    run_->keysPlayed = played_.keys.size();

    voice_.follow(world);
    emit lightSet(world.isLit);
    if (world.effects.vibration > Millis::zero())
        platform_.vibrate(world.effects.vibration);
    if (const QStringList lines = std::exchange(run_->lines, {}); !lines.isEmpty()) {
        printed_ += lines;
        printed_.remove(0, std::max<qsizetype>(printed_.size() - kLinesKept, 0));
        emit linesPrinted(lines);
    }

    error_ = run_->error();
    if (error_)
        voice_.stop();
    busiestSteps_ = std::max(busiestSteps_, run_->game.sandbox().steps());
    if (world.frame % world.frameRate == 0 || run_->game.progress().isOver) {
        measure();
        emit statusChanged();
    }
}

void LiveGame::measure() {
    const qint64 stepsInSecond = qint64(std::exchange(busiestSteps_, 0)) * run_->game.world().frameRate;
    load_ = {int(100 * stepsInSecond / script::kBoardStepsPerSecond), int(run_->game.liveMemory())};
}

void LiveGame::draw(Canvas& canvas) const {
    if (preview_)
        canvas = preview_->frame;
    else if (run_)
        run_->game.draw(canvas);
}

} // namespace brick::editor
