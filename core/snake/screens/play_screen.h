#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Draws the context's match, with the snake blinking after a crash.
void drawMatch(const Context& context, Canvas& canvas, int idleFrames = 0);

/// A word on the top line, where the score, the goal and a bonus leave room for it.
void drawMatchLabel(const Context& context, Canvas& canvas, std::string_view english);

/// A person plays the context's match. One with tiles or a goal waits for a key before its first step.
class PlayScreen {
public:
    /// A new game stands still for this long, unless a key comes.
    static constexpr Millis kBeat{800};
    enum class Start : std::uint8_t { AtOnce, AfterBeat, OnKey };

    PlayScreen(Context& context, Start when);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

    /// Stores the game and goes to the menu. A casual game stands still where it is instead.
    void pause(Context& context);
    bool isWaiting() const { return isWaiting_ || isInBeat(); }

private:
    bool isInBeat() const { return beatLeft_ > Millis::zero(); }
    void start(Context& context);
    /// Enters the finished game in the top scores, once.
    void recordResult(Context& context);
    void showResult(Context& context);

    /// Stores the stars of a win, or takes a life.
    void recordStage(Context& context);
    void takeHint(Context& context);
    void updateHint(const Context& context);

    /// Whether the match is a stage that the pack has. It is then the context's.
    bool isStage_ = false;
    /// Zero where they are not counted.
    int lives_ = 0;
    bool isOutOfLives_ = false;
    CellSet hint_;
    Millis waited_{};
    Millis beatLeft_{};
    bool isWaiting_ = true;
    bool isResultRecorded_ = false;
};

} // namespace brick::snake
