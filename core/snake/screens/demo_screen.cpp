#include "core/snake/screens/demo_screen.h"

#include "core/snake/screens/play_screen.h"

namespace brick::snake {

void takeOverOrLeave(Context& context, Key key) {
    if (key == Key::C) {
        context.phone.playEffect(TuneEvent::Click);
        context.open(Page::MainMenu);
        return;
    }
    if (context.match.game.isOver())
        context.startMatch(Ranking::Casual);
    context.match.game.press(key);
    context.open(Page::Play);
}

DemoScreen::DemoScreen(Context& context) {
    context.startMatch(Ranking::Casual);
    snake_ = autopilot::DemoSnake(context.match.game.setup().seed);
}

void DemoScreen::handle(Context& context, KeyEvent event) {
    if (event.kind == KeyEvent::Kind::Pressed)
        takeOverOrLeave(context, event.key);
}

void DemoScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    if (match.advance(elapsed)) {
        const Personality personality =
            context.pack().personality(context.phone.chosen(AssetKind::Personality));
        match.game.point(snake_.choose(match.game, personality));
        match.step();
    }
    if (match.hasEnded() || snake_.hasGivenUp())
        context.open(Page::Demo);
}

void DemoScreen::draw(const Context& context, Canvas& canvas) {
    drawMatch(context, canvas);
}

} // namespace brick::snake
