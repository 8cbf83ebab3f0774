#include "core/snake/snake_app.h"

#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"

#include <utility>

namespace brick::snake {

SnakeApp::SnakeApp(Platform& platform, const PackView& pack, Page first) : context_(platform, pack) {
    open(first);
}

void SnakeApp::handle(KeyEvent event) {
    if (event.kind != KeyEvent::Kind::Released)
        std::visit([&](auto& screen) { screen.handle(context_, event); }, screen_);
    settle();
}

Millis SnakeApp::untilNextEvent() const {
    return std::min(context_.tunes.untilNextTone(),
                    std::visit([&](const auto& screen) { return screen.untilNextEvent(context_); }, screen_));
}

void SnakeApp::advance(Millis elapsed) {
    settle(elapsed);
    std::visit([&](auto& screen) { screen.advance(context_, elapsed); }, screen_);
    settle();
}

void SnakeApp::draw(Canvas& canvas) const {
    std::visit([&](const auto& screen) { screen.draw(context_, canvas); }, screen_);
}

void SnakeApp::describe(Scene& scene) const {
    const auto* playing = std::get_if<PlayScreen>(&screen_);
    const auto* perfect = std::get_if<PerfectScreen>(&screen_);
    if (playing == nullptr && perfect == nullptr && !std::holds_alternative<DemoScreen>(screen_))
        return;
    describeGame(scene, match().game);
    if (!match().game.isOver() && (playing == nullptr || !playing->isWaiting()))
        scene.stepTime = match().game.stepTime() / (perfect != nullptr ? perfect->speed() : 1);
}

void SnakeApp::suspend() {
    if (auto* playing = std::get_if<PlayScreen>(&screen_))
        playing->pause(context_);
    settle();
}

void SnakeApp::togglePause() {
    if (page_ == Page::Play || page_ == Page::Title)
        handle({Key::Navi});
    else if (const auto paused = loadPausedGame(context_.platform.store()); paused && page_ == Page::MainMenu)
        play(*paused, false);
}

void SnakeApp::open(Page page) {
    suspend();
    context_.open(page);
    settle();
}

void SnakeApp::setPack(const PackView& pack) {
    context_.setPack(pack);
    followEdits();
}

void SnakeApp::setSpotlight(const std::optional<Spotlight>& spotlight) {
    if (spotlight && match().ranking != Ranking::Casual)
        suspend();
    context_.setSpotlight(spotlight);
    followEdits();
}

void SnakeApp::followEdits() {
    if (auto* list = std::get_if<ListScreen>(&screen_))
        list->refresh(context_);
    else if (page_ == Page::TopScores || std::holds_alternative<TextScreen>(screen_))
        enter(page_);
    auto* perfect = std::get_if<PerfectScreen>(&screen_);
    if (perfect == nullptr && !std::holds_alternative<DemoScreen>(screen_) &&
        !(page_ == Page::Play && context_.spotlight()))
        return;

    Game& game = context_.match.game;
    const Rules rules = pack().mode(context_.chosen(AssetKind::Mode));
    const Maze maze = pack().maze(context_.chosen(AssetKind::Maze));
    if (rules == game.rules() && maze == game.setup().maze)
        return;
    // A new start, or a new length, is only seen from the beginning.
    const bool startsAlike = maze.start == game.setup().maze.start &&
                             maze.heading == game.setup().maze.heading &&
                             rules.startLength == game.rules().startLength;
    if (perfect != nullptr)
        perfect->restart(context_); // Its route was for the old maze.
    else if (!startsAlike || game.isOver() || !game.adopt(rules, maze))
        context_.open(page_ == Page::Play ? Page::NewGame : page_);
    settle();
}

void SnakeApp::changeSettings(const Settings& settings) {
    context_.changeSettings(settings);
}

void SnakeApp::play(const Match& match, bool waitsForKey) {
    context_.match = match;
    page_ = Page::Play;
    screen_ = PlayScreen(context_, waitsForKey);
    settle();
}

void SnakeApp::disqualify() {
    if (match().ranking == Ranking::Ranked && !match().game.isOver())
        context_.match.ranking = Ranking::Assisted;
}

void SnakeApp::restore(const State& state) {
    page_ = state.page;
    screen_ = state.screen;
    context_.match = state.match;
    context_.tunes = state.tunes;
}

void SnakeApp::settle(Millis elapsed) {
    while (context_.nextPage)
        enter(*std::exchange(context_.nextPage, std::nullopt));
    if (const auto tone = context_.tunes.advance(elapsed, pack().eventTunes()))
        context_.platform.play(*tone);
}

void SnakeApp::enter(Page page) {
    context_.tunes.stopMusic();
    // The page that is left may have been trying out a palette or a volume.
    context_.applySettings();
    const bool isContinued = page == Page::Continue;
    page = prepare(page);
    screen_ = page == Page::Play ? PlayScreen(context_, isContinued) : screenFor(page);
    page_ = page;
}

Page SnakeApp::prepare(Page page) {
    if (page == Page::Perfect && context_.navigator == nullptr)
        return Page::Demo;
    if (page != Page::Continue && page != Page::NewGame && page != Page::NewGameUnasked)
        return page;
    if (context_.spotlight()) {
        context_.match = Match(Game(context_.newSetup()), Ranking::Casual);
        return Page::Play;
    }
    Store& store = context_.platform.store();
    const auto paused = loadPausedGame(store);
    if (page == Page::Continue) {
        if (paused)
            context_.match = *paused;
        return paused ? Page::Play : Page::MainMenu;
    }
    if (page == Page::NewGame && paused)
        return Page::NewGame;
    dropPausedGame(store);
    context_.match = Match(Game(context_.newSetup()), Ranking::Ranked);
    return Page::Play;
}

SnakeApp::Screen SnakeApp::screenFor(Page page) {
    switch (page) {
    case Page::Title:
        return TitleScreen(context_);
    case Page::NewGame:
        return QuestionScreen();
    case Page::Fireworks:
        return FireworksScreen(context_);
    case Page::GameOver:
        return GameOverScreen();
    case Page::Level:
    case Page::Volume:
    case Page::Contrast:
        return BarsScreen(context_, page);
    case Page::TopScores:
        return ScoresScreen(context_);
    case Page::Instructions:
    case Page::Credits:
        return TextScreen(page);
    case Page::Demo:
        return DemoScreen(context_);
    case Page::Perfect:
        return PerfectScreen(context_);
    case Page::TestCard: // The Shell shows it; the menu waits underneath.
        return ListScreen(context_, Page::MainMenu, page);
    default:
        return ListScreen(context_, page, page_);
    }
}

} // namespace brick::snake
