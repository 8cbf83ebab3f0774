#pragma once

// The screens before and after a stage.

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// The card that belongs to CardBefore, CardAfter, OutOfLives or Ending; it may be empty.
CardView cardOf(const Context& context, Page page);
/// Where that page leads.
Page pageAfterCard(Page page);

/// A picture over text, a screenful at a time.
class CardScreen {
public:
    explicit CardScreen(Page page) : page_(page) {}

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& /*context*/, Millis elapsed) { time_ += elapsed; }
    void draw(const Context& context, Canvas& canvas) const;

private:
    /// Null if there is none.
    Sprite picture(const Context& context) const;
    /// Calls `visit(screenful, y, line)`, and gives the number of screenfuls.
    int layOut(const Context& context, auto visit) const;

    Page page_;
    int shown_ = 0;
    Millis time_{};
};

/// The stars come out one by one, over the moves and the par.
class StageClearScreen {
public:
    explicit StageClearScreen(const Context& context);

    static void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

private:
    std::optional<int> par_;
    Millis time_{};
};

} // namespace brick::snake
