#include "core/snake/screens/demo_screen.h"

#include "core/snake/screens/play_screen.h"

#include <cstdlib>

namespace brick::snake {
namespace {

Direction towardsFood(const Game& game) {
    Direction best = game.heading();
    int shortest = kCellCount;
    for (const Direction direction :
         {game.heading(), clockwise(game.heading()), anticlockwise(game.heading())}) {
        const auto cell = game.cellAhead(direction);
        if (!cell)
            continue;
        const Point gap = game.food().value_or(*cell).point() - cell->point();
        if (const int distance = std::abs(gap.x) + std::abs(gap.y); distance < shortest) {
            shortest = distance;
            best = direction;
        }
    }
    return best;
}

} // namespace

DemoScreen::DemoScreen(Context& context) {
    context.match = Match(Game(context.newSetup()), Stakes::Casual);
}

void DemoScreen::handle(Context& context, KeyEvent event) {
    if (event.kind != KeyEvent::Kind::Pressed)
        return;
    if (event.key == Key::C) {
        context.playEffect(TuneEvent::Click);
        context.open(Page::MainMenu);
        return;
    }
    if (context.match.game.isOver())
        context.match = Match(Game(context.newSetup()), Stakes::Casual);
    context.match.game.press(event.key);
    context.open(Page::Play);
}

void DemoScreen::advance(Context& context, Millis elapsed) {
    Match& match = context.match;
    if (match.advance(elapsed)) {
        match.game.point(towardsFood(match.game));
        match.step();
    } else if (match.hasEnded()) {
        context.open(Page::Demo);
    }
}

void DemoScreen::draw(const Context& context, Canvas& canvas) {
    drawMatch(context, canvas);
}

} // namespace brick::snake
