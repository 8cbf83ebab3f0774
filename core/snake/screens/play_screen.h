#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Draws the context's match, with the snake blinking after a crash.
void drawMatch(const Context& context, Canvas& canvas);

/// A person plays the context's match.
class PlayScreen {
public:
    PlayScreen(Context& context, bool waitsForKey);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

    /// Stores the game and goes to the menu. A casual game stands still where it is instead.
    void pause(Context& context);
    bool isWaiting() const { return isWaiting_; }

private:
    void start(Context& context);
    /// Enters the finished game in the top scores, once.
    void recordResult(Context& context);
    void showResult(Context& context);

    bool isWaiting_ = true;
    bool isResultRecorded_ = false;
};

} // namespace brick::snake
