#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Shows the stages of a campaign one at a time, each with its map and its stars, or its lock.
class StagePicker {
public:
    /// With `keepsPlace` it opens at the context's stage, and otherwise at the first that is not cleared.
    StagePicker(Context& context, bool keepsPlace);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const { return marquee_.untilNextEvent(overflow(context)); }
    void advance(Context& context, Millis elapsed) { marquee_.advance(elapsed, overflow(context)); }
    void draw(const Context& context, Canvas& canvas) const;

private:
    void moveTo(Context& context, int place);
    static std::string_view name(const Context& context);
    static int overflow(const Context& context);

    // Read once, since the store may be slow.
    int frontier_ = 0;
    int totalStars_ = 0;
    int lives_ = 0;
    StageResult best_;
    bool isOpen_ = false;
    Marquee marquee_;
};

} // namespace brick::snake
