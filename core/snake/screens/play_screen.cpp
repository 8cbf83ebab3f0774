#include "core/snake/screens/play_screen.h"

#include "core/phone/title_line.h"
#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "core/snake/screens/hint.h"
#include "core/snake/step_sound.h"

#include <utility>

namespace brick::snake {
namespace {

constexpr Millis kMealBuzz{40};
constexpr Millis kCrashBuzz{300};
constexpr Millis kIdleFrame{200};
constexpr Millis kStageEnding = 5 * Match::kBlinkPeriod;
/// Steering keys are still coming in for this long after a crash.
constexpr Millis kRetryDelay{600};
/// Writing to a disk or to flash stalls the program, and would break up the sound of the crash.
constexpr Millis kRecordingDelay = Match::kBlinkPeriod;

void announceStep(Context& context) {
    const auto event = soundOfLastStep(context.match.game);
    if (!event)
        return;
    context.phone.playEffect(*event);
    if (context.match.game.isOver() || context.match.game.meal() != Game::Meal::None)
        context.phone.vibrate(event == TuneEvent::Crash ? kCrashBuzz : kMealBuzz);
}

void drawPauseSign(const Painter& painter) {
    painter.fill({Canvas::kWidth / 2 - 3, 0, 2, 5});
    painter.fill({Canvas::kWidth / 2 + 1, 0, 2, 5});
}

/// The top line has the goal in it, so a game that waits points at its head instead.
void drawReadySign(const Painter& painter, Cell head) {
    const Point at = originOf(head);
    painter.invert({at.x - 1, at.y - 1, kCellSize + 2, kCellSize + 2});
}

bool isAtStart(const Game& game) {
    return game.steps() == 0 && game.position().countsMoves;
}

} // namespace

void drawMatch(const Context& context, Canvas& canvas, int idleFrames) {
    drawGame(canvas, context.pack(), context.match.game,
             context.match.showsSnake() || context.phone.platform.traits().reducesMotion, idleFrames,
             context.artClock);
}

void drawMatchLabel(const Context& context, Canvas& canvas, std::string_view english) {
    const Game& game = context.match.game;
    const Painter painter(canvas);
    const std::string_view label = context.phone.localised(english);
    if (!game.position().countsMoves) {
        drawCaption(painter, label, {Canvas::kWidth / 2, 0}, Align::Centre);
    } else if (const int left = Canvas::kWidth - measureCaption(label); !game.bonus()) {
        painter.fill({left - 2, 0, Canvas::kWidth, 5}, kPaper);
        drawCaption(painter, label, {left, 0});
    }
}

PlayScreen::PlayScreen(Context& context, Start when) {
    if (const auto place = CampaignProgress::find(context.phone, context.match.game.setup().stage)) {
        context.stage = *place;
        isStage_ = true;
        lives_ = context.progress().lives();
        updateHint(context);
    }
    context.report(&GameObserver::began);
    if (!(when == Start::OnKey || isAtStart(context.match.game)) || context.match.game.isOver())
        start(context);
    else
        context.phone.stopMusic();
    if (when == Start::AfterBeat && !isWaiting_)
        beatLeft_ = kBeat;
}

void PlayScreen::start(Context& context) {
    isWaiting_ = false;
    context.match.restartClock();
    if (context.match.game.isOver())
        return;
    const auto music =
        isStage_ ? context.pack().find(AssetKind::Tune, context.progress().stage(context.stage.place).music)
                 : std::nullopt;
    if (music)
        context.phone.playTune(*music);
    else
        context.phone.playMusic(TuneEvent::Music, TunePlayer::Repeat::Forever);
}

void PlayScreen::takeHint(Context& context) {
    context.phone.playEffect(TuneEvent::Click);
    context.hinted = context.hinted == context.stage ? std::nullopt : std::optional(context.stage);
    if (context.hinted)
        context.open(Page::StageStart);
    // The attempt that has seen the hint still earns no stars.
    hint_ = {};
}

void PlayScreen::updateHint(const Context& context) {
    if (isStage_ && context.hinted == context.stage)
        hint_ = hintFor(context.match.game, context.progress().stage(context.stage.place).solution);
}

void PlayScreen::recordStage(Context& context) {
    const CampaignProgress progress = context.progress();
    const Game& game = context.match.game;
    const bool counts = context.match.ranking != Ranking::Casual;
    if (game.state() == Game::State::Dead) {
        if (counts && lives_ > 0) {
            isOutOfLives_ = --lives_ == 0;
            progress.setLives(lives_);
        }
        return;
    }
    const auto par = parOf(game.setup(), progress.stage(context.stage.place).solution);
    const bool hadHelp = context.match.ranking == Ranking::Assisted || context.hinted == context.stage;
    int stars = hadHelp ? 0 : kMostStars;
    while (par && stars > 1 && game.moves() > movesForStars(stars, *par, game.hasRandomFood()))
        --stars;
    context.stars = stars;
    context.hinted.reset();
    if (!counts)
        return;
    if (!progress.best(context.stage.place).isCleared && lives_ < progress.campaign().rules.lives)
        progress.setLives(lives_ + 1);
    progress.record(context.stage.place, game.setup(), {true, stars, hadHelp ? 0 : game.moves()});
}

void PlayScreen::recordResult(Context& context) {
    if (std::exchange(isResultRecorded_, true))
        return;
    Match& match = context.match;
    const bool isRanked = match.ranking == Ranking::Ranked;
    if (isStage_)
        recordStage(context);
    const auto placing = isRanked && match.game.setup().stage == 0
                             ? ScoreTable::submit(context.store(), match.game, match.storedAs.has_value())
                             : std::nullopt;
    if (placing)
        match.place = placing->place;
    dropPausedGame(context.store(), match);
    if (context.phone.observer != nullptr)
        context.phone.observer->ended(isRanked, placing);
}

void PlayScreen::showResult(Context& context) {
    recordResult(context);
    if (!isStage_)
        context.open(context.match.place == 0 ? Page::Fireworks : Page::GameOver);
    else if (context.match.game.state() == Game::State::Won)
        context.open(Page::StageClear);
    else
        context.open(isOutOfLives_ ? Page::OutOfLives : Page::StageStart);
}

void PlayScreen::pause(Context& context) {
    beatLeft_ = {};
    if (context.match.game.isOver())
        return recordResult(context);
    if (context.match.ranking == Ranking::Casual || (isWaiting_ && isAtStart(context.match.game))) {
        isWaiting_ = true;
        context.phone.stopMusic();
        return;
    }
    context.match.game.dropWaitingTurns();
    savePausedGame(context.store(), context.match);
    context.report(&GameObserver::paused);
    context.open(Page::MainMenu);
}

void PlayScreen::handle(Context& context, KeyEvent event) {
    if (event.kind != KeyEvent::Kind::Pressed)
        return;
    beatLeft_ = {};
    if (context.match.game.isOver()) {
        // Steering keys are still coming in after a crash, and must not skip the score.
        if (event.key == Key::Navi || event.key == Key::C ||
            (isStage_ && context.match.timeSinceEnd() >= kRetryDelay))
            showResult(context);
    } else if (isWaiting_ && isAtStart(context.match.game) && event.key == Key::C) {
        context.open(isStage_ ? Page::Stages : Page::MainMenu);
    } else if (isWaiting_ && isAtStart(context.match.game) && isStage_ && event.key == Key::Zero) {
        takeHint(context);
    } else if (event.key == Key::C && isWaiting_ && context.match.ranking == Ranking::Casual) {
        context.open(Page::MainMenu);
    } else if (event.key == Key::C || (event.key == Key::Navi && !isWaiting_)) {
        context.phone.playEffect(TuneEvent::Click);
        pause(context);
    } else {
        if (isWaiting_)
            start(context);
        context.match.game.press(event.key);
    }
}

Millis PlayScreen::untilNextEvent(const Context& context) const {
    if (!isWaiting_)
        return isInBeat() ? beatLeft_ : context.match.untilNextEvent();
    // After a while it holds still, so that a phone that was put down can sleep.
    constexpr Millis kLongestIdling = 100 * kIdleFrame;
    const bool idles = context.match.game.position().countsMoves && waited_ < kLongestIdling &&
                       !context.phone.platform.traits().reducesMotion;
    return idles ? untilNextBeat(waited_, kIdleFrame) : kForever;
}

void PlayScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    if (isWaiting_) {
        waited_ += untilNextEvent(context) == kForever ? Millis::zero() : elapsed;
        return;
    }
    if (isInBeat()) {
        beatLeft_ -= elapsed;
    } else if (match.advance(elapsed)) {
        match.step();
        announceStep(context);
        updateHint(context);
        if (match.game.isOver())
            context.phone.stopMusic();
        context.report(&GameObserver::stepped);
    } else if (match.hasEnded() || (isStage_ && match.timeSinceEnd() >= kStageEnding)) {
        showResult(context);
    } else if (match.timeSinceEnd() >= kRecordingDelay) {
        recordResult(context);
    }
}

void PlayScreen::draw(const Context& context, Canvas& canvas) const {
    const Game& game = context.match.game;
    const int idleFrames = waited_ / kIdleFrame;
    drawMatch(context, canvas, idleFrames);
    const Painter painter(canvas);
    (hint_ - game.body().cells()).forEach([&](Cell cell) {
        painter.fill({originOf(cell).x + 1, originOf(cell).y + 1, 1, 1});
    });
    if (lives_ > 0 && !game.bonus()) {
        painter.fill({Canvas::kWidth - 10, 0, 10, 5}, kPaper);
        drawCount(painter, context.pack(), SpriteRole::Icons, int(Icon::Life), lives_,
                  {Canvas::kWidth - 9, 0});
    }
    if (isInBeat())
        drawMatchLabel(context, canvas, Lcd::tr("Get ready"));
    else if (isWaiting_ && !game.position().countsMoves)
        drawPauseSign(painter);
    else if (isWaiting_ && idleFrames / 2 % 2 == 0)
        drawReadySign(painter, game.body().head());
}

} // namespace brick::snake
