#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Sets the level, the volume or the contrast on a row of rising bars.
class BarsScreen {
public:
    BarsScreen(const Context& context, Page page);

    void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& /*context*/) { return kForever; }
    static void advance(Context& /*context*/, Millis /*elapsed*/) {}
    void draw(const Context& context, Canvas& canvas) const;

private:
    Page page_;
    int value_;
};

} // namespace brick::snake
