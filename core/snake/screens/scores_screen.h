#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/scores.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// The top ten of the chosen mode. It opens at the chosen maze; left and right go through the others.
class ScoresScreen {
public:
    explicit ScoresScreen(const Context& context);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

private:
    void show(const Context& context, int maze);
    static std::string_view modeName(const Context& context);
    std::string_view mazeName(const Context& context) const;
    int overflow(const Context& context) const;

    ScoreTable table_;
    int maze_ = 0;
    int firstShown_ = 0;
    Marquee marquee_;
};

} // namespace brick::snake
