#pragma once

#include "core/phone/initials_editor.h"
#include "core/phone/scores_view.h"
#include "core/script/game.h"
#include "core/script/game_menu.h"
#include "core/script/game_store.h"
#include "core/script/text_page.h"
#include "core/script/voice.h"

namespace brick::script {

/// Plays the phone's pack, which must be a game, and keeps its saved data and top scores.
class ScriptApp final : public RecordedApp {
public:
    explicit ScriptApp(Phone& phone);

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    Activity activity() const override;
    void suspend() override;

    bool showsGame() const override { return page_ <= Page::Error; }
    /// The game is another's, or an earlier one, so what it saves is not stored.
    bool resume(const Record& start) override;
    void disqualify() override { isRanked_ = false; }

    void newGame();
    void togglePause();
    void showMenu() { show(Page::Menu); }
    void showTopScores() { show(Page::Scores); }
    /// Stores what is due and falls silent, before the App or its pack goes.
    void leave();

    /// Lets `move(Game&)` take the game to another moment, where it waits for a key.
    void travel(auto move) {
        move(*game_);
        waitAfterTravel();
    }

    const Game& game() const { return *game_; }
    bool isRanked() const { return isRanked_; }
    bool isInPlay() const { return page_ == Page::Play; }

private:
    enum class Page : std::uint8_t { Play, Paused, Over, Error, Menu, Scores, Instructions, Initials };

    void begin(const Start& start);
    void show(Page page);
    GameMenu menu() const { return {phone_, !game_->progress().isOver}; }
    void handleInMenu(KeyEvent event);
    void handleOnPage(MenuKey key);
    void handleInitials(KeyEvent event);
    /// Saves the initials that the player has written, if any.
    void keepInitials();
    void advanceGame(Millis elapsed);
    void finish();
    void waitAfterTravel();

    void storeSavedData();

    Phone& phone_;
    GameStore store_;
    std::optional<Game> game_;
    Voice voice_;
    Page page_ = Page::Play;
    ListView list_;
    std::optional<TextPage> text_;
    ScoresView scores_;
    std::optional<InitialsEditor> initials_;
    std::optional<int> place_;
    /// Keys that were being hammered at a game's end must not dismiss it.
    Millis untilKeysCount_{};

    /// What the store holds; none if this game must not write there.
    std::optional<SavedData> stored_;
    int nextFrameToStore_ = 0;
    /// Who has been told that this stretch of play began.
    GameObserver* told_ = nullptr;
    bool isRanked_ = true;
};

} // namespace brick::script
