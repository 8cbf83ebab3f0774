#include "core/snake/screens/play_screen.h"

#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"
#include "core/snake/scores.h"

namespace brick::snake {
namespace {

constexpr Millis kMealBuzz{40};
constexpr Millis kCrashBuzz{300};

void announceStep(Context& context) {
    const Game& game = context.match.game;
    if (game.state() == Game::State::Dead) {
        context.playEffect(TuneEvent::Crash);
        context.vibrate(kCrashBuzz);
    } else if (game.state() == Game::State::Won) {
        context.playEffect(TuneEvent::Win);
    } else if (game.meal() != Game::Meal::None) {
        context.playEffect(game.meal() == Game::Meal::Food ? TuneEvent::Eat : TuneEvent::Bonus);
        context.vibrate(kMealBuzz);
    }
}

/// At the last step rather than after the blinking, so that closing the program then loses no score.
void finishGame(Context& context) {
    Match& match = context.match;
    Store& store = context.platform.store();
    context.tunes.stopMusic();
    if (match.stakes == Stakes::Ranked)
        match.place = ScoreTable::submit(store, match.game);
    // The paused game may be another copy's.
    const auto paused = loadPausedGame(store);
    if (match.stakes != Stakes::Casual && paused && paused->game.setup() == match.game.setup())
        dropPausedGame(store);
}

void showResult(Context& context) {
    context.open(context.match.place == 0 ? Page::Fireworks : Page::GameOver);
}

void drawPauseSign(const Painter& painter) {
    painter.fill({Canvas::kWidth / 2 - 3, 0, 2, 5});
    painter.fill({Canvas::kWidth / 2 + 1, 0, 2, 5});
}

} // namespace

void drawMatch(const Context& context, Canvas& canvas) {
    drawGame(canvas, context.pack(), context.match.game,
             context.match.showsSnake() || context.platform.traits().reducesMotion);
}

PlayScreen::PlayScreen(Context& context, bool waitsForKey) {
    if (context.observer != nullptr)
        context.observer->began(context.match);
    if (!waitsForKey || context.match.game.isOver())
        start(context);
    else
        context.tunes.stopMusic();
}

void PlayScreen::start(Context& context) {
    isWaiting_ = false;
    context.match.restartClock();
    if (!context.match.game.isOver())
        context.playMusic(TuneEvent::Music, TunePlayer::Repeat::Forever);
}

void PlayScreen::pause(Context& context) {
    if (context.match.game.isOver())
        return;
    if (context.match.stakes == Stakes::Casual) {
        isWaiting_ = true;
        context.tunes.stopMusic();
        return;
    }
    savePausedGame(context.platform.store(), context.match);
    if (context.observer != nullptr)
        context.observer->paused(context.match);
    context.open(Page::MainMenu);
}

void PlayScreen::handle(Context& context, KeyEvent event) {
    if (event.kind != KeyEvent::Kind::Pressed)
        return;
    if (context.match.game.isOver()) {
        // Steering keys are still coming in after a crash, and must not skip the score.
        if (event.key == Key::Navi || event.key == Key::C)
            showResult(context);
    } else if (event.key == Key::C && isWaiting_ && context.match.stakes == Stakes::Casual) {
        context.open(context.spotlight() ? Page::Demo : Page::MainMenu);
    } else if (event.key == Key::C || (event.key == Key::Navi && !isWaiting_)) {
        context.playEffect(TuneEvent::Click);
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

void PlayScreen::advance(Context& context, Millis elapsed) const {
    Match& match = context.match;
    if (isWaiting_)
        return;
    if (match.advance(elapsed)) {
        match.step();
        announceStep(context);
        if (match.game.isOver())
            finishGame(context);
        if (context.observer != nullptr)
            context.observer->stepped(match);
    } else if (match.hasEnded()) {
        showResult(context);
    }
}

void PlayScreen::draw(const Context& context, Canvas& canvas) const {
    drawMatch(context, canvas);
    if (isWaiting_)
        drawPauseSign(Painter(canvas));
}

} // namespace brick::snake
