#pragma once

// The screens that run for a set time, which any key cuts short.

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

class TitleScreen {
public:
    static constexpr Millis kLength{2700};

    static void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

private:
    Millis time_{};
};

class FireworksScreen {
public:
    static constexpr Millis kLength{2900};

    static void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

private:
    Millis time_{};
};

class GameOverScreen {
public:
    static constexpr Millis kLength{3000};

    static void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& /*context*/) const { return kLength - time_; }
    void advance(Context& context, Millis elapsed);
    static void draw(const Context& context, Canvas& canvas);

private:
    Millis time_{};
};

} // namespace brick::snake
