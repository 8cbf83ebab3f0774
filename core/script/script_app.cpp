#include "core/script/script_app.h"

#include "core/engine/small_font.h"
#include "core/phone/title_line.h"

#include <utility>

namespace brick::script {
namespace {

constexpr Millis kDeafAtEnd{700};
/// The handheld's flash would wear out if a game could write it in every frame.
constexpr int kSecondsBetweenSaves = 5;

void drawPauseSign(const Painter& painter) {
    constexpr Rect kSign{Canvas::kWidth - 7, 0, 7, 7};
    painter.fill(kSign, kPaper);
    for (const int x : {kSign.x + 1, kSign.x + 4})
        painter.fill({x, 1, 2, 5});
}

void drawTextPage(const Phone& phone, const Painter& painter, const TextPage& text, bool isError) {
    text.draw(painter);
    drawSoftKey(phone, painter, isError ? Lcd::tr("Menu") : Lcd::tr("Back"));
}

void drawTopScores(const Phone& phone, const Painter& painter, const ScoresView& scores, bool followsGame) {
    drawTitleLine(phone, painter, phone.localised(Lcd::tr("Top scores")));
    scores.draw(phone, painter);
    drawSoftKey(phone, painter, followsGame ? Lcd::tr("Play again") : Lcd::tr("Back"));
}

} // namespace

ScriptApp::ScriptApp(Phone& phone)
    : phone_(phone), store_(phone.platform.store(), phone.pack()), voice_(phone.platform) {
    newGame();
}

void ScriptApp::newGame() {
    if (game_)
        leave();
    Start fresh{.seed = phone_.platform.entropy(), .topScores = store_.topScores()};
    store_.read(fresh.saved);
    stored_ = fresh.saved;
    isRanked_ = true;
    begin(fresh);
}

bool ScriptApp::resume(const Record& start) {
    leave();
    stored_.reset();
    begin(Start::fromRecord(start).value_or(Start()));
    waitAfterTravel();
    return true;
}

void ScriptApp::begin(const Start& start) {
    game_.emplace(phone_.pack(), start, &phone_.platform);
    nextFrameToStore_ = 0;
    place_.reset();
    show(game_->hasFailed() ? Page::Error : game_->progress().isOver ? Page::Over : Page::Play);
}

void ScriptApp::leave() {
    keepInitials();
    // A game that never calls game.over() has a replay too.
    if (phone_.observer != nullptr && game_->progress().steps > 0 && !game_->progress().isOver) {
        phone_.observer->began(*game_);
        phone_.observer->ended(false, {});
    }
    show(Page::Menu);
}

void ScriptApp::waitAfterTravel() {
    disqualify();
    place_.reset();
    nextFrameToStore_ = 0;
    show(game_->hasFailed() ? Page::Error : game_->progress().isOver ? Page::Over : Page::Paused);
}

void ScriptApp::show(Page page) {
    page_ = page;
    told_ = nullptr;
    game_->suspend();
    storeSavedData();
    // A last tune plays on over a game's end.
    if (page != Page::Over) {
        voice_.stop();
        phone_.setLit(true);
    }
    untilKeysCount_ = page == Page::Over || page == Page::Error ? kDeafAtEnd : Millis();
    if (page == Page::Menu)
        list_ = {};
    else if (page == Page::Scores)
        scores_ = ScoresView(store_.scoreList(), place_);
    else if (page == Page::Initials)
        initials_.emplace(phone_);
    else if (page == Page::Instructions)
        text_.emplace(phone_.menuFont(), phone_.pack().text(PackText::Instructions));
    else if (page == Page::Error)
        text_.emplace(smallFont(), game_->sandbox().error());
}

void ScriptApp::togglePause() {
    if (!game_->progress().isOver)
        show(page_ == Page::Play ? Page::Paused : Page::Play);
}

Activity ScriptApp::activity() const {
    if (page_ == Page::Play || page_ == Page::Paused)
        return page_ == Page::Play ? Activity::PlayingScript : Activity::Paused;
    if (showsGame())
        return Activity::GameOver;
    if (page_ == Page::Initials)
        return Activity::EnteringInitials;
    return page_ == Page::Menu && !game_->progress().isOver ? Activity::PauseMenu : Activity::Menu;
}

void ScriptApp::suspend() {
    keepInitials();
    if (page_ == Page::Play && game_->progress().steps > 0)
        show(Page::Paused);
    voice_.stop();
}

void ScriptApp::handle(KeyEvent event) {
    const bool isPress = event.kind == KeyEvent::Kind::Pressed;
    if (untilKeysCount_ > Millis::zero() || (page_ != Page::Play && event.kind == KeyEvent::Kind::Released))
        return;
    if (page_ == Page::Menu)
        return handleInMenu(event);
    if (page_ == Page::Initials)
        return handleInitials(event);
    if (page_ > Page::Over)
        return handleOnPage(readMenuKey(phone_, event));
    if (isPress && event.key == Key::C)
        return show(Page::Menu);
    if (isPress && page_ == Page::Over)
        return place_ ? show(Page::Initials) : newGame();
    if (isPress && page_ == Page::Paused)
        show(Page::Play);
    if (page_ == Page::Play)
        game_->handle(event);
}

void ScriptApp::handleInMenu(KeyEvent event) {
    using Item = GameMenu::Item;
    place_.reset();
    const GameMenu items = menu();
    const MenuKey key = list_.handle(phone_, items, event);
    if (key != MenuKey::Select && key != MenuKey::Back)
        return;
    switch (const Item item = key == MenuKey::Back ? Item::Continue : items[list_.cursor()]) {
    case Item::Continue:
        return togglePause();
    case Item::NewGame:
        return newGame();
    case Item::Settings:
        phone_.showsSettings = true;
        return;
    case Item::SwitchOff:
        list_ = {};
        return phone_.platform.switchOff();
    default:
        show(item == Item::Scores ? Page::Scores : Page::Instructions);
    }
}

void ScriptApp::handleOnPage(MenuKey key) {
    if (key == MenuKey::Select && std::exchange(place_, std::nullopt))
        newGame();
    else if (key == MenuKey::Select || key == MenuKey::Back)
        show(Page::Menu);
    else if (page_ == Page::Scores)
        scores_.scroll(key);
    else
        text_->scroll(key);
}

void ScriptApp::handleInitials(KeyEvent event) {
    if (!initials_->handle(phone_, event))
        return;
    if (const Initials given = initials_->initials(); !given.text().empty())
        store_.sign(game_->world().score, given);
    show(Page::Scores);
}

void ScriptApp::keepInitials() {
    if (page_ == Page::Initials && initials_->isEdited())
        handleInitials({Key::Navi});
}

Millis ScriptApp::untilNextEvent() const {
    const Millis untilPageChanges = page_ == Page::Play       ? game_->untilNextEvent()
                                    : page_ == Page::Menu     ? list_.untilNextEvent(phone_, menu())
                                    : page_ == Page::Initials ? initials_->untilNextEvent()
                                                              : kForever;
    return std::min({untilPageChanges, voice_.untilNextEvent(),
                     untilKeysCount_ > Millis::zero() ? untilKeysCount_ : kForever});
}

void ScriptApp::advance(Millis elapsed) {
    voice_.advance(elapsed);
    untilKeysCount_ -= std::min(elapsed, untilKeysCount_);
    if (page_ == Page::Play)
        advanceGame(elapsed);
    else if (page_ == Page::Menu)
        list_.advance(phone_, menu(), elapsed);
    else if (page_ == Page::Initials)
        initials_->advance(elapsed);
}

void ScriptApp::advanceGame(Millis elapsed) {
    GameObserver* const observer = phone_.observer;
    if (std::exchange(told_, observer) != observer && observer != nullptr)
        observer->began(*game_);
    const World& world = game_->world();
    const int before = world.frame;
    game_->advance(elapsed);
    if (world.frame == before)
        return;

    voice_.follow(world);
    phone_.setLit(world.isLit);
    if (world.effects.vibration > Millis::zero())
        phone_.vibrate(world.effects.vibration);
    if (world.frame >= nextFrameToStore_)
        storeSavedData();
    if (observer != nullptr)
        observer->stepped(*game_);
    if (game_->progress().isOver)
        finish();
}

void ScriptApp::finish() {
    place_ = isRanked_ && !game_->hasFailed() ? store_.addTopScore(game_->world().score) : std::nullopt;
    // The replays of top scores are filed by Snake's tables, so this one goes among the latest games.
    if (phone_.observer != nullptr)
        phone_.observer->ended(isRanked_, {});
    show(game_->hasFailed() ? Page::Error : Page::Over);
}

void ScriptApp::draw(Canvas& canvas) const {
    const Painter painter(canvas);
    if (page_ <= Page::Over)
        game_->draw(canvas);
    if (page_ == Page::Paused)
        drawPauseSign(painter);
    else if (page_ == Page::Menu)
        list_.draw(phone_, menu(), painter);
    else if (page_ == Page::Initials)
        initials_->draw(phone_, painter);
    else if (page_ == Page::Scores)
        drawTopScores(phone_, painter, scores_, place_.has_value());
    else if (page_ == Page::Error || page_ == Page::Instructions)
        drawTextPage(phone_, painter, *text_, page_ == Page::Error);
}

void ScriptApp::storeSavedData() {
    const World& world = game_->world();
    if (!stored_ || world.frame == 0 || *stored_ == world.saved)
        return;
    stored_ = world.saved;
    nextFrameToStore_ = world.frame + kSecondsBetweenSaves * world.frameRate;
    store_.write(world.saved);
}

} // namespace brick::script
