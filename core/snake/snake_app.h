#pragma once

#include "core/engine/app.h"
#include "core/snake/screens/bars_screen.h"
#include "core/snake/screens/demo_screen.h"
#include "core/snake/screens/list_screen.h"
#include "core/snake/screens/notice_screens.h"
#include "core/snake/screens/perfect_screen.h"
#include "core/snake/screens/play_screen.h"
#include "core/snake/screens/scores_screen.h"
#include "core/snake/screens/show_screens.h"

#include <variant>

namespace brick::snake {

/// Snake II with all its screens.
class SnakeApp final : public App {
public:
    using Screen = std::variant<TitleScreen, ListScreen, BarsScreen, TextScreen, QuestionScreen, ScoresScreen,
                                PlayScreen, DemoScreen, PerfectScreen, FireworksScreen, GameOverScreen>;

    /// All that changes as it runs, apart from the store. It belongs to the pack that it was taken with.
    struct State {
        Page page;
        Screen screen;
        Match match;
        TunePlayer tunes;
    };
    static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 2048);

    /// `pack` must be complete, and its bytes must last until the next setPack().
    SnakeApp(Platform& platform, const PackView& pack, Page first = Page::Title);

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override;
    void suspend() override;

    /// For a pause key: pauses a game, or goes straight on with the paused one.
    void togglePause();

    Page page() const { return page_; }
    /// A game in play is paused first, so nothing is lost.
    void open(Page page);

    const PackView& pack() const { return context_.pack(); }
    /// A demo or a trial takes on its edited maze and rules, and goes on if the snake can lie there.
    /// A player's own game keeps those that it began with.
    void setPack(const PackView& pack);
    /// With a spotlight, Page::Demo previews the work, Page::NewGame is a trial of it, and the title and the
    /// fireworks repeat in silence.
    void setSpotlight(const std::optional<Spotlight>& spotlight);

    const Settings& settings() const { return context_.settings(); }
    void changeSettings(const Settings& settings);
    const Language& language() const { return context_.language(); }
    /// Call when the platform's traits have changed.
    void applySettings() { context_.applySettings(); }

    const Match& match() const { return context_.match; }
    /// Goes to Page::Play with `match`, which stands still until a key is pressed if `waitsForKey`.
    void play(const Match& match, bool waitsForKey);
    /// Keeps the game in play out of the top scores.
    void disqualify();
    void setObserver(GameObserver* observer) { context_.observer = observer; }
    /// Puts the perfect player in the menu. `navigator` must last as long as this.
    void setNavigator(autopilot::Navigator& navigator) { context_.navigator = &navigator; }

    State state() const { return {page_, screen_, context_.match, context_.tunes}; }
    void restore(const State& state);

private:
    void enter(Page page);
    /// Starts a match for the pages that stand for one, and gives the page that is really shown.
    Page prepare(Page page);
    Screen screenFor(Page page);
    void followEdits();
    /// Acts on what a screen asked for.
    void settle(Millis elapsed = {});

    Context context_;
    Page page_ = Page::Title;
    Screen screen_;
};

} // namespace brick::snake
