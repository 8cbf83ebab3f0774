#pragma once

#include "core/snake/screens/demo_screen.h"
#include "core/snake/screens/level_screen.h"
#include "core/snake/screens/list_screen.h"
#include "core/snake/screens/perfect_screen.h"
#include "core/snake/screens/play_screen.h"
#include "core/snake/screens/scores_screen.h"
#include "core/snake/screens/stage_picker.h"
#include "core/snake/screens/stage_screens.h"
#include "core/snake/screens/text_screens.h"
#include "core/snake/screens/timed_screens.h"

#include <variant>

namespace brick::snake {

/// Snake II with all its screens.
class SnakeApp final : public RecordedApp {
public:
    SnakeApp(Phone& phone, Page first);

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override;
    Activity activity() const override;
    void suspend() override;

    bool showsGame() const override;
    bool resume(const Record& saved) override;
    void disqualify() override;

    /// Pauses a game, or goes straight on with the paused one.
    void togglePause();
    Page page() const { return page_; }
    /// A game in play is paused first, so nothing is lost.
    void open(Page page);
    const Match& match() const { return context_.match; }

    const Settings& settings() const { return *context_.settings; }
    void changeSettings(auto edit) { context_.settings.change(edit); }
    /// Puts the perfect player in the menu. `navigator` must last as long as this.
    void setNavigator(autopilot::Navigator& navigator) { context_.navigator = &navigator; }

    /// For a designer's preview: every game is then casual and follows edits, and whatever ends leads back to
    /// `page`.
    void setPreview(std::optional<Page> page) {
        preview_ = page;
        context_.isPreview = page.has_value();
    }
    /// Games that start from now on are this one. Call followEdits() after it.
    void setTrial(const std::optional<Trial>& trial) { context_.trial = trial; }
    /// For the stage picker and the cards, when they are next opened.
    void setStage(StagePlace stage) { context_.stage = stage; }
    /// Call when the pack or the chosen assets have changed. A demo or a previewed game takes on its edited
    /// maze and rules, and goes on if the snake can lie there. A player's own keeps those that it began with.
    void followEdits();

private:
    using Screen = std::variant<TitleScreen, ListScreen, LevelScreen, TextScreen, QuestionScreen,
                                ScoresScreen, PlayScreen, DemoScreen, PerfectScreen, FireworksScreen,
                                GameOverScreen, StagePicker, CardScreen, StageClearScreen, InitialsScreen>;

    void play(const Match& match, PlayScreen::Start start);
    void enter(Page page);
    /// Where a request for `page` leads in a preview.
    Page previewed(Page page, Page preview);
    /// Starts a match for the pages that stand for one, and gives the page that is really shown.
    Page prepare(Page page);
    /// The same for the pages of a campaign.
    Page prepareStage(Page page);
    /// The stage's own palette, on the pages that belong to it.
    void showStagePalette();
    Screen screenFor(Page page);
    Millis untilScreenEvent() const;
    /// A game that waits holds still, so that the phone can sleep.
    bool animatesBoard() const;
    /// Opens the page, and starts the sound, that a screen asked for.
    void followRequests();

    Context context_;
    Page page_ = Page::Title;
    Screen screen_;
    std::optional<Page> preview_;
};

} // namespace brick::snake
