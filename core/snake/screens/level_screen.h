#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Sets the level on a row of rising bars.
class LevelScreen {
public:
    explicit LevelScreen(const Context& context) : level_(context.settings->level) {}

    void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& /*context*/) { return kForever; }
    static void advance(Context& /*context*/, Millis /*elapsed*/) {}
    void draw(const Context& context, Canvas& canvas) const;

private:
    int level_;
};

} // namespace brick::snake
