#include "core/snake/screens/timed_screens.h"

#include "core/engine/number_text.h"

namespace brick::snake {
namespace {

constexpr Millis kFireworksFrame{100};

/// Frames that have no times share the title's usual length equally.
Playhead titleAt(const Context& context, Millis time) {
    const Sprite& title = context.pack().sprite(SpriteRole::Title);
    if (title.isTimed)
        return title.playheadAt(time);
    const int frames = title.frameCount;
    const int frame = time * frames / TitleScreen::kLength;
    return {frame, (TitleScreen::kLength * (frame + 1) + Millis(frames - 1)) / frames - time};
}

void openOnPress(Context& context, KeyEvent event, Page page) {
    if (event.kind == KeyEvent::Kind::Pressed)
        context.open(page);
}

Page pageAfterGame(const Context& context) {
    return context.match.place ? Page::Initials : Page::MainMenu;
}

} // namespace

void TitleScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, Page::MainMenu);
}

Millis TitleScreen::untilNextEvent(const Context& context) const {
    return titleAt(context, time_).left;
}

void TitleScreen::advance(Context& context, Millis elapsed) {
    time_ += elapsed;
    if (titleAt(context, time_).frame >= context.pack().sprite(SpriteRole::Title).frameCount)
        context.open(Page::MainMenu);
}

void TitleScreen::draw(const Context& context, Canvas& canvas) const {
    const Sprite& title = context.pack().sprite(SpriteRole::Title);
    Painter(canvas).sprite(title, titleAt(context, time_).frame,
                           {(Canvas::kWidth - title.width) / 2, (Canvas::kHeight - title.height) / 2});
}

void FireworksScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, Page::GameOver);
}

Millis FireworksScreen::untilNextEvent(const Context& context) const {
    // Bursts that overlap change their frames at all sorts of moments.
    const bool isTimed = context.pack().sprite(SpriteRole::Fireworks).isTimed;
    return untilNextBeat(time_, isTimed ? kFireworksFrame / 5 : kFireworksFrame);
}

void FireworksScreen::advance(Context& context, Millis elapsed) {
    time_ += elapsed;
    if (time_ >= kLength)
        context.open(Page::GameOver);
}

void FireworksScreen::draw(const Context& context, Canvas& canvas) const {
    static constexpr auto kBursts = std::to_array<Point>({{42, 20},
                                                          {15, 15},
                                                          {68, 16},
                                                          {28, 32},
                                                          {58, 31},
                                                          {40, 13},
                                                          {13, 27},
                                                          {71, 28},
                                                          {27, 14},
                                                          {55, 15},
                                                          {42, 31},
                                                          {14, 18},
                                                          {69, 19}});
    constexpr Millis kApart = 2 * kFireworksFrame;
    const Painter painter(canvas);
    const Sprite& burst = context.pack().sprite(SpriteRole::Fireworks);
    // With reduced motion the sky holds still, part way through.
    Millis age = context.phone.platform.traits().reducesMotion ? 4 * kApart + kFireworksFrame : time_;
    for (const Point centre : kBursts) {
        if (age < Millis::zero())
            break;
        if (const int frame = burst.playheadAt(age, kFireworksFrame).frame; frame < burst.frameCount)
            painter.sprite(burst, frame, centre - Point{burst.width / 2, burst.height / 2});
        age -= kApart;
    }
    painter.invert(Canvas::kBounds);
}

void GameOverScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, pageAfterGame(context));
}

void GameOverScreen::advance(Context& context, Millis elapsed) {
    time_ += elapsed;
    if (time_ >= kLength)
        context.open(pageAfterGame(context));
}

void GameOverScreen::draw(const Context& context, Canvas& canvas) {
    constexpr int kMiddle = Canvas::kWidth / 2;
    const Painter painter(canvas);
    const Match& match = context.match;
    const Font& large = context.pack().font(SpriteRole::LargeFont);
    const bool hasWon = match.game.state() == Game::State::Won;
    painter.text(large, context.phone.localised(hasWon ? Lcd::tr("You win!") : Lcd::tr("Game over!")),
                 {kMiddle, 0}, Align::Centre);
    std::string_view caption =
        match.ranking == Ranking::Ranked ? Lcd::tr("Your score:") : Lcd::tr("Practice score:");
    if (match.place)
        caption = match.place == 0 ? Lcd::tr("Top score!") : Lcd::tr("In the top ten:");
    painter.text(context.phone.menuFont(), context.phone.localised(caption), {kMiddle, 19}, Align::Centre);
    painter.text(large, NumberText(match.game.score()), {kMiddle, 31}, Align::Centre);
}

} // namespace brick::snake
