#pragma once

#include "core/phone/initials_editor.h"
#include "core/phone/scores_view.h"
#include "core/snake/scores.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// The top ten of the chosen mode. It opens at the chosen maze; left and right go through the others.
class ScoresScreen {
public:
    /// `marked` is the place to point out, if any.
    ScoresScreen(const Context& context, std::optional<int> marked);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

private:
    void show(const Context& context, int maze, std::optional<int> marked = {});
    /// The names of the mode and the maze, with what comes between them.
    std::array<std::string_view, 3> heading(const Context& context) const;
    int overflow(const Context& context) const;

    ScoresView view_;
    int maze_ = 0;
    Marquee marquee_;
};

/// Asks whose the context's match was, once it is among the top scores.
class InitialsScreen {
public:
    explicit InitialsScreen(const Context& context) : editor_(context.phone) {}

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& /*context*/) const { return editor_.untilNextEvent(); }
    void advance(Context& /*context*/, Millis elapsed) { editor_.advance(elapsed); }
    void draw(const Context& context, Canvas& canvas) const { editor_.draw(context.phone, Painter(canvas)); }

    /// Saves what the player has written, if anything.
    void suspend(Context& context);

private:
    InitialsEditor editor_;
};

} // namespace brick::snake
