#include "core/snake/screens/timed_screens.h"

#include "core/engine/number_text.h"

namespace brick::snake {
namespace {

constexpr Millis kFireworksFrame{100};

/// Frames share the title's length equally.
int titleFrameAt(Millis time, int frames) {
    return time * frames / TitleScreen::kLength;
}

void openOnPress(Context& context, KeyEvent event, Page page) {
    if (event.kind == KeyEvent::Kind::Pressed)
        context.open(page);
}

} // namespace

void TitleScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, Page::MainMenu);
}

Millis TitleScreen::untilNextEvent(const Context& context) const {
    const int frames = context.pack().sprite(SpriteRole::Title).frameCount;
    return (kLength * (titleFrameAt(time_, frames) + 1) + Millis(frames - 1)) / frames - time_;
}

void TitleScreen::advance(Context& context, Millis elapsed) {
    time_ += elapsed;
    if (time_ >= kLength)
        context.open(Page::MainMenu);
}

void TitleScreen::draw(const Context& context, Canvas& canvas) const {
    const Sprite& title = context.pack().sprite(SpriteRole::Title);
    Painter(canvas).sprite(title, titleFrameAt(time_, title.frameCount),
                           {(Canvas::kWidth - title.width) / 2, (Canvas::kHeight - title.height) / 2});
}

void FireworksScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, Page::GameOver);
}

Millis FireworksScreen::untilNextEvent(const Context& /*context*/) const {
    return untilNextBeat(time_, kFireworksFrame);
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
    constexpr int kFramesApart = 2;
    const Painter painter(canvas);
    const Sprite& burst = context.pack().sprite(SpriteRole::Fireworks);
    // With reduced motion the sky holds still, part way through.
    int frame =
        context.phone.platform.traits().reducesMotion ? 4 * kFramesApart + 1 : time_ / kFireworksFrame;
    for (const Point centre : kBursts) {
        if (frame >= 0 && frame < burst.frameCount)
            painter.sprite(burst, frame, centre - Point{burst.width / 2, burst.height / 2});
        frame -= kFramesApart;
    }
    painter.invert(Canvas::kBounds);
}

void GameOverScreen::handle(Context& context, KeyEvent event) {
    openOnPress(context, event, Page::MainMenu);
}

void GameOverScreen::advance(Context& context, Millis elapsed) {
    time_ += elapsed;
    if (time_ >= kLength)
        context.open(Page::MainMenu);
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
