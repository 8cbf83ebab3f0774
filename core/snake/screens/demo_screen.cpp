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
    if (context.trial && !context.trial->keys.empty())
        context.match = Match(Game(context.trial->setup));
    snake_ = autopilot::DemoSnake(context.match.game.setup().seed);
}

void DemoScreen::handle(Context& context, KeyEvent event) {
    if (event.kind == KeyEvent::Kind::Pressed)
        takeOverOrLeave(context, event.key);
}

void DemoScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    const bool isDue = match.advance(elapsed);
    if (isDue && context.trial && keysPlayed_ < context.trial->keys.size()) {
        std::string_view keys = context.trial->keys;
        keys.remove_prefix(keysPlayed_);
        playStep(match.game, keys);
        keysPlayed_ = context.trial->keys.size() - keys.size();
        match.restartClock();
    } else if (isDue) {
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
    drawMatchLabel(context, canvas, Lcd::tr("Demo"));
}

} // namespace brick::snake
