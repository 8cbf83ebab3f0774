#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// The instructions or the credits, four lines at a time.
class TextScreen {
public:
    explicit TextScreen(Page page) : page_(page) {}

    void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& /*context*/) { return kForever; }
    static void advance(Context& /*context*/, Millis /*elapsed*/) {}
    void draw(const Context& context, Canvas& canvas) const;

private:
    template <class Visit>
    int forEachLine(const Context& context, Visit visit) const;
    int pageCount(const Context& context) const;

    Page page_;
    int shown_ = 0;
};

/// Asks before a new game drops the paused one.
class QuestionScreen {
public:
    static void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& /*context*/) { return kForever; }
    static void advance(Context& /*context*/, Millis /*elapsed*/) {}
    static void draw(const Context& context, Canvas& canvas);
};

} // namespace brick::snake
