#pragma once

#include "core/snake/screens/menus.h"

namespace brick::snake {

/// Shows a Menu.
class ListScreen {
public:
    /// The cursor starts on the item in force, or on the one that led to `from`.
    ListScreen(Context& context, Page page, Page from);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const {
        return list_.untilNextEvent(context.phone, menu(context));
    }
    void advance(Context& context, Millis elapsed) { list_.advance(context.phone, menu(context), elapsed); }
    void draw(const Context& context, Canvas& canvas) const {
        list_.draw(context.phone, menu(context), Painter(canvas));
    }

    bool offersContinue() const { return hasPausedGame_; }
    /// Call when the pack has changed, since the list may be shorter.
    void refresh(const Context& context) { list_.refresh(menu(context)); }

private:
    Menu menu(const Context& context) const { return {context, page_, hasPausedGame_}; }

    Page page_;
    bool hasPausedGame_;
    ListView list_;
};

} // namespace brick::snake
