#include "core/snake/screens/snake_app.h"

#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"

#include <utility>

namespace brick::snake {

SnakeApp::SnakeApp(Phone& phone, Page first) : context_(phone) {
    open(first);
}

void SnakeApp::handle(KeyEvent event) {
    if (event.kind != KeyEvent::Kind::Released)
        std::visit([&](auto& screen) { screen.handle(context_, event); }, screen_);
    followRequests();
}

Millis SnakeApp::untilNextEvent() const {
    return std::min(untilScreenEvent(),
                    animatesBoard() ? untilBoardArtChanges(context_.pack(), context_.artClock) : kForever);
}

bool SnakeApp::animatesBoard() const {
    return (page_ == Page::Play || page_ == Page::Demo || page_ == Page::Perfect) &&
           !context_.phone.platform.traits().reducesMotion && untilScreenEvent() != kForever;
}

Millis SnakeApp::untilScreenEvent() const {
    return std::visit([&](const auto& screen) { return screen.untilNextEvent(context_); }, screen_);
}

void SnakeApp::advance(Millis elapsed) {
    constexpr Millis kDay{24 * 60 * 60 * 1000};
    if (animatesBoard())
        context_.artClock = (context_.artClock + elapsed) % kDay;
    std::visit([&](auto& screen) { screen.advance(context_, elapsed); }, screen_);
    followRequests();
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

Activity SnakeApp::activity() const {
    if (const auto* playing = std::get_if<PlayScreen>(&screen_); playing != nullptr && !match().game.isOver())
        return !playing->isWaiting()       ? Activity::Playing
               : match().game.steps() == 0 ? Activity::Ready
                                           : Activity::Paused;
    if (showsGame())
        return Activity::GameOver;
    if (page_ == Page::Initials)
        return Activity::EnteringInitials;
    if (page_ == Page::Demo || page_ == Page::Perfect)
        return Activity::Demo;
    if (const auto* list = std::get_if<ListScreen>(&screen_); list != nullptr && list->offersContinue())
        return Activity::PauseMenu;
    return page_ == Page::Title ? Activity::Title : Activity::Menu;
}

void SnakeApp::suspend() {
    if (auto* playing = std::get_if<PlayScreen>(&screen_))
        playing->pause(context_);
    else if (auto* initials = std::get_if<InitialsScreen>(&screen_))
        initials->suspend(context_);
    followRequests();
}

void SnakeApp::togglePause() {
    if (page_ == Page::Play || page_ == Page::Title)
        handle({Key::Navi});
    else if (const auto paused = loadPausedGame(context_.store()); paused && page_ == Page::MainMenu)
        play(*paused, PlayScreen::Start::AtOnce);
}

void SnakeApp::open(Page page) {
    suspend();
    context_.open(page);
    followRequests();
}

void SnakeApp::followEdits() {
    if (auto* list = std::get_if<ListScreen>(&screen_))
        list->refresh(context_);
    else if (page_ == Page::TopScores || page_ == Page::Stages || std::holds_alternative<TextScreen>(screen_))
        enter(page_);
    showStagePalette();

    auto* perfect = std::get_if<PerfectScreen>(&screen_);
    if (perfect == nullptr && !std::holds_alternative<DemoScreen>(screen_) &&
        !(page_ == Page::Play && preview_ && match().game.setup().stage == 0))
        return;

    Game& game = context_.match.game;
    const Setup wanted = context_.chosenSetup();
    const Rules& rules = wanted.rules;
    const Maze& maze = wanted.maze;
    const bool isSameTask =
        wanted.goal == game.setup().goal && (!context_.trial || wanted.level == game.setup().level);
    if (rules == game.rules() && maze == game.setup().maze && isSameTask)
        return;
    // A new start, or a new length, is only seen from the beginning.
    const bool startsAlike = isSameTask && maze.start == game.setup().maze.start &&
                             maze.heading == game.setup().maze.heading &&
                             rules.startLength == game.rules().startLength;
    if (perfect != nullptr)
        perfect->restart(context_); // Its route was for the old maze.
    else if (!startsAlike || game.isOver() || !game.adopt(rules, maze))
        context_.open(page_ == Page::Play ? Page::NewGame : page_);
    followRequests();
}

bool SnakeApp::showsGame() const {
    return page_ == Page::Play || page_ == Page::Fireworks || page_ == Page::GameOver ||
           page_ == Page::StageClear;
}

bool SnakeApp::resume(const Record& saved) {
    const auto game = Game::load(saved);
    if (!game)
        return false;
    Match next(*game, Ranking::Assisted);
    next.game.dropWaitingTurns();
    const bool isRewind = showsGame() && match().game.setup() == game->setup();
    // A finished game was played fairly up to here, so it gets its score first.
    if (!isRewind || match().game.isOver())
        suspend();
    if (isRewind) {
        next.ranking = std::max(match().ranking, Ranking::Assisted);
        next.storedAs = match().storedAs;
    } else if (const auto paused = loadPausedGame(context_.store())) {
        // Only the paused game itself may be stored over it.
        if (paused->game.setup() == game->setup() && paused->ranking == Ranking::Assisted)
            next.storedAs = paused->storedAs;
        else
            next.ranking = Ranking::Casual;
    }
    play(next, PlayScreen::Start::OnKey);
    return next.ranking != Ranking::Casual;
}

void SnakeApp::play(const Match& match, PlayScreen::Start start) {
    context_.match = match;
    page_ = Page::Play;
    screen_ = PlayScreen(context_, start);
    context_.phone.applySettings();
    showStagePalette();
    followRequests();
}

void SnakeApp::disqualify() {
    if (match().ranking == Ranking::Ranked && !match().game.isOver())
        context_.match.ranking = Ranking::Assisted;
}

void SnakeApp::followRequests() {
    while (context_.nextPage)
        enter(*std::exchange(context_.nextPage, std::nullopt));
    context_.phone.advanceTunes();
}

void SnakeApp::enter(Page page) {
    context_.phone.stopMusic();
    // The page that is left may have been showing a stage's palette.
    context_.phone.applySettings();
    using Start = PlayScreen::Start;
    const Start start = page == Page::Continue || page == Page::NewStage ? Start::OnKey
                        : page == Page::Play                             ? Start::AtOnce
                                                                         : Start::AfterBeat;
    page = prepare(prepareStage(preview_ ? previewed(page, *preview_) : page));
    screen_ = page == Page::Play ? PlayScreen(context_, start) : screenFor(page);
    page_ = page;
    showStagePalette();
    // A preview repeats these two, and so keeps them silent.
    if (page == Page::Title && !preview_)
        context_.phone.playMusic(TuneEvent::Title);
    else if ((page == Page::Fireworks || page == Page::Ending) && !preview_)
        context_.phone.playEffect(TuneEvent::Record);
}

Page SnakeApp::previewed(Page page, Page preview) {
    if (page == Page::NewGame) {
        context_.startMatch(Ranking::Casual);
        return Page::Play;
    }
    const bool hasEnded = (page == Page::MainMenu && (showsGame() || page_ == Page::Title)) ||
                          (page == Page::GameOver && page_ == Page::Fireworks);
    return hasEnded ? preview : page;
}

void SnakeApp::showStagePalette() {
    const bool isOfStage =
        page_ == Page::Play ? CampaignProgress::find(context_.phone, match().game.setup().stage).has_value()
                            : page_ >= Page::CardBefore && page_ <= Page::CardAfter;
    if (!isOfStage)
        return;
    if (const auto palette =
            context_.pack().find(AssetKind::Palette, context_.progress().stage(context_.stage.place).palette))
        context_.phone.tryOut(context_.phone.settings(), palette);
}

Page SnakeApp::prepareStage(Page page) {
    if (page == Page::NewGameConfirmed && page_ == Page::NewStage) {
        dropPausedGame(context_.store(), match());
        page = Page::CardBefore;
    }
    if (page < Page::Campaigns)
        return page;
    const int campaigns = context_.pack().count(AssetKind::Campaign);
    if (campaigns == 0)
        return Page::MainMenu;
    context_.stage.campaign = std::min(context_.stage.campaign, campaigns - 1);
    const CampaignProgress progress = context_.progress();
    auto setup = progress.setup(context_.stage.place);
    switch (page) {
    case Page::Campaigns:
        return campaigns > 1 ? page : Page::Stages;
    case Page::NewStage:
        if (const auto paused = loadPausedGame(context_.store()); paused && setup) {
            context_.match = *paused;
            return paused->game.setup().stage == setup->stage ? Page::Play : page;
        }
        return prepareStage(Page::CardBefore);
    case Page::CardBefore:
    case Page::CardAfter:
        return cardOf(context_, page).isEmpty() ? prepareStage(pageAfterCard(page)) : page;
    case Page::StageStart: {
        if (!setup)
            return Page::Stages;
        // The stored solution, which the hint shows, is for seed 1.
        const bool isHinted = context_.hinted == context_.stage;
        setup->seed = isHinted ? 1 : context_.phone.platform.entropy();
        setup->steering = settings().steering;
        context_.match = Match(Game(*setup), preview_   ? Ranking::Casual
                                             : isHinted ? Ranking::Assisted
                                                        : Ranking::Ranked);
        return Page::Play;
    }
    case Page::NextStage:
        if (progress.after(context_.stage.place) == progress.size())
            return Page::Ending;
        // A replay that was taken over wins nothing, so the next stage may still be locked.
        if (!preview_ && progress.after(context_.stage.place) > progress.frontier())
            return Page::Stages;
        context_.stage.place = progress.after(context_.stage.place);
        return prepareStage(Page::CardBefore);
    default:
        return page;
    }
}

Page SnakeApp::prepare(Page page) {
    switch (page) {
    case Page::Settings:
    case Page::SwitchOff:
        return Page::MainMenu;
    case Page::Perfect:
        return context_.navigator != nullptr ? page : Page::Demo;
    case Page::Continue:
    case Page::NewGame:
        // The question is about this one, whatever another copy pauses before it is answered.
        if (const auto paused = loadPausedGame(context_.store())) {
            context_.match = *paused;
            return page == Page::Continue ? Page::Play : page;
        }
        if (page == Page::Continue)
            return Page::MainMenu;
        break;
    case Page::NewGameConfirmed:
        dropPausedGame(context_.store(), match());
        break;
    default:
        return page;
    }
    context_.startMatch(Ranking::Ranked);
    return Page::Play;
}

SnakeApp::Screen SnakeApp::screenFor(Page page) {
    switch (page) {
    case Page::Title:
        return TitleScreen();
    case Page::NewGame:
    case Page::NewStage:
        return QuestionScreen();
    case Page::Stages:
        return StagePicker(context_, preview_ || page_ == Page::Play || page_ > Page::Campaigns);
    case Page::StageClear:
        return StageClearScreen(context_);
    case Page::CardBefore:
    case Page::CardAfter:
    case Page::OutOfLives:
    case Page::Ending:
        return CardScreen(page);
    case Page::Fireworks:
        return FireworksScreen();
    case Page::GameOver:
        return GameOverScreen();
    case Page::Level:
        return LevelScreen(context_);
    case Page::Initials:
        return InitialsScreen(context_);
    case Page::TopScores:
        return ScoresScreen(context_, page_ == Page::Initials ? match().place : std::nullopt);
    case Page::Instructions:
    case Page::Credits:
        return TextScreen(page);
    case Page::Demo:
        return DemoScreen(context_);
    case Page::Perfect:
        return PerfectScreen(context_);
    default:
        return ListScreen(context_, page, page_);
    }
}

} // namespace brick::snake
