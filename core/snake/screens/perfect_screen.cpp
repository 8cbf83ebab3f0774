#include "core/snake/screens/perfect_screen.h"

#include "core/engine/number_text.h"
#include "core/phone/title_line.h"
#include "core/snake/screens/demo_screen.h"
#include "core/snake/screens/play_screen.h"

namespace brick::snake {
namespace {

/// Steps that come faster than this are played several to a frame.
constexpr Millis kShortestFrame{16};

} // namespace

void PerfectScreen::restart(Context& context) {
    context.startMatch(Ranking::Casual);
    player_ = {};
    owed_ = {};
    schedule(context.match.game);
}

void PerfectScreen::schedule(const Game& game) {
    wait_ = std::max((game.stepTime() - owed_ + Millis(speed_ - 1)) / speed_, kShortestFrame);
}

void PerfectScreen::handle(Context& context, KeyEvent event) {
    const bool isFaster = event.key == Key::Up || event.key == Key::Two;
    if (event.kind != KeyEvent::Kind::Pressed)
        return;
    if (!isFaster && event.key != Key::Down && event.key != Key::Eight) {
        takeOverOrLeave(context, event.key);
        return;
    }
    context.phone.playEffect(TuneEvent::Click);
    speed_ = std::clamp(isFaster ? speed_ * 2 : speed_ / 2, 1, kTopSpeed);
    schedule(context.match.game);
}

Millis PerfectScreen::untilNextEvent(const Context& context) const {
    return context.match.game.isOver() ? context.match.untilNextEvent() : wait_;
}

void PerfectScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    if (match.game.isOver()) {
        match.advance(elapsed);
    } else {
        owed_ += elapsed * speed_;
        wait_ -= elapsed;
        if (wait_ > Millis::zero())
            return;
        while (!match.game.isOver() && owed_ >= match.game.stepTime()) {
            const Millis step = match.game.stepTime();
            // Time spent waiting for the navigator is not made up afterwards.
            owed_ = player_.play(match.game, *context.navigator) ? owed_ - step : Millis::zero();
        }
        match.restartClock();
        schedule(match.game);
    }
    if (match.hasEnded() || player_.hasGivenUp())
        restart(context);
}

void PerfectScreen::draw(const Context& context, Canvas& canvas) const {
    constexpr int kTimesSign = 54;
    drawMatch(context, canvas);
    const Painter painter(canvas);
    if (context.match.game.position().countsMoves)
        painter.fill({17, 0, 48, 6}, kPaper);
    drawCaption(painter, context.phone.localised(Lcd::tr("Demo")), {19, 0});
    const Font& digits = context.pack().font(SpriteRole::DigitFont);
    painter.text(digits, NumberText(speed_), {kTimesSign - 2, 0}, Align::Right);
    painter.text(digits, "x", {kTimesSign, 0});
    if (speed_ > 1)
        drawArrow(painter, {kTimesSign - 13, 3}, {0, 1});
    if (speed_ < kTopSpeed)
        drawArrow(painter, {kTimesSign + 7, 1}, {0, -1});
}

} // namespace brick::snake
