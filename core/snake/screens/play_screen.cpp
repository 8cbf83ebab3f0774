#include "core/snake/screens/play_screen.h"

#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"
#include "core/snake/scores.h"

#include <utility>

namespace brick::snake {
namespace {

constexpr Millis kMealBuzz{40};
constexpr Millis kCrashBuzz{300};
/// Writing to a disk or to flash stalls the program, and would break up the sound of the crash.
constexpr Millis kRecordingDelay = Match::kBlinkPeriod;

void announceStep(Context& context) {
    const auto event = soundOfLastStep(context.match.game);
    if (!event)
        return;
    context.phone.playEffect(*event);
    context.phone.vibrate(event == TuneEvent::Crash ? kCrashBuzz : kMealBuzz);
}

void drawPauseSign(const Painter& painter) {
    painter.fill({Canvas::kWidth / 2 - 3, 0, 2, 5});
    painter.fill({Canvas::kWidth / 2 + 1, 0, 2, 5});
}

} // namespace

void drawMatch(const Context& context, Canvas& canvas) {
    drawGame(canvas, context.pack(), context.match.game,
             context.match.showsSnake() || context.phone.platform.traits().reducesMotion);
}

PlayScreen::PlayScreen(Context& context, bool waitsForKey) {
    context.report(&GameObserver::began);
    if (!waitsForKey || context.match.game.isOver())
        start(context);
    else
        context.phone.stopMusic();
}

void PlayScreen::start(Context& context) {
    isWaiting_ = false;
    context.match.restartClock();
    if (!context.match.game.isOver())
        context.phone.playMusic(TuneEvent::Music, TunePlayer::Repeat::Forever);
}

void PlayScreen::recordResult(Context& context) {
    if (std::exchange(isResultRecorded_, true))
        return;
    Match& match = context.match;
    const bool isRanked = match.ranking == Ranking::Ranked;
    const auto placing =
        isRanked ? ScoreTable::submit(context.store(), match.game, match.storedAs.has_value()) : std::nullopt;
    if (placing)
        match.place = placing->place;
    dropPausedGame(context.store(), match);
    if (context.phone.observer != nullptr)
        context.phone.observer->ended(isRanked, placing);
}

void PlayScreen::showResult(Context& context) {
    recordResult(context);
    context.open(context.match.place == 0 ? Page::Fireworks : Page::GameOver);
}

void PlayScreen::pause(Context& context) {
    if (context.match.game.isOver())
        return recordResult(context);
    if (context.match.ranking == Ranking::Casual) {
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
    if (context.match.game.isOver()) {
        // Steering keys are still coming in after a crash, and must not skip the score.
        if (event.key == Key::Navi || event.key == Key::C)
            showResult(context);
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
    return isWaiting_ ? kForever : context.match.untilNextEvent();
}

void PlayScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    if (isWaiting_)
        return;
    if (match.advance(elapsed)) {
        match.step();
        announceStep(context);
        if (match.game.isOver())
            context.phone.stopMusic();
        context.report(&GameObserver::stepped);
    } else if (match.hasEnded()) {
        showResult(context);
    } else if (match.timeSinceEnd() >= kRecordingDelay) {
        recordResult(context);
    }
}

void PlayScreen::draw(const Context& context, Canvas& canvas) const {
    drawMatch(context, canvas);
    if (isWaiting_)
        drawPauseSign(Painter(canvas));
}

} // namespace brick::snake
