#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/screens/context.h"
#include "core/snake/screens/menus.h"

namespace brick::snake {

/// Shows a Menu, three rows at a time.
class ListScreen {
public:
    /// The cursor starts on the item in force, or on the one that led to `from`.
    ListScreen(Context& context, Page page, Page from);

    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

    bool offersContinue() const { return hasPausedGame_; }
    /// Call when the pack has changed, since the list may be shorter.
    void refresh(const Context& context);

private:
    Menu menu(const Context& context) const { return {context, page_, hasPausedGame_}; }
    void moveTo(const Context& context, int item);
    int labelWidth(const Menu& items, int item) const;
    int overflow(const Context& context) const;
    void drawRow(const Context& context, const Painter& painter, int item, Rect row) const;

    Page page_;
    bool hasPausedGame_;
    int cursor_ = 0;
    int firstShown_ = 0;
    Marquee marquee_;
};

} // namespace brick::snake
