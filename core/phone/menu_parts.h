#pragma once

// What the menus of all Apps have in common: how keys read in a menu, the soft key, the scroll bar, long
// labels.

#include "core/engine/painter.h"
#include "core/phone/phone.h"

namespace brick {

inline constexpr int kRowHeight = 10;

enum class MenuKey : std::uint8_t { None, Up, Down, Left, Right, Select, Back };

/// The keys that steer also move through menus, and repeat when held. A key that counts clicks.
MenuKey readMenuKey(Phone& phone, KeyEvent event);

void drawSoftKey(const Phone& phone, const Painter& painter, std::string_view english);

/// For item `position` of `count`.
void drawScrollBar(const Painter& painter, Rect track, int position, int count);

/// Moves a label that is too long for its place: a second still, then 10 dots a second to its end, a second
/// still, and again.
class Marquee {
public:
    /// `overflow` is the label's width less that of its place.
    Millis untilNextEvent(int overflow) const;
    void advance(Millis elapsed, int overflow);
    int shift(int overflow) const;

private:
    Millis time_{};
};

} // namespace brick
