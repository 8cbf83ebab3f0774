#pragma once

// What the menus of all Apps have in common: how keys read in a menu, the soft key, the scroll bar, bars
// and long labels.

#include "core/engine/painter.h"
#include "core/phone/phone.h"

namespace brick {

inline constexpr int kRowHeight = 10;

enum class MenuKey : std::uint8_t { None, Up, Down, Left, Right, Select, Back };

/// The keys that steer also move through menus, and repeat when held. A key that counts clicks.
MenuKey readMenuKey(Phone& phone, KeyEvent event);

/// The digit that a key stands for, unless it may have come from an arrow.
std::optional<int> digitOf(KeyEvent event);

/// The page, from 0 to `last`, that a key leads to: up and left go back, and any other goes on.
int turnedPage(int page, int last, MenuKey key);

void drawSoftKey(const Phone& phone, const Painter& painter, std::string_view english);

/// For item `position` of `count`.
void drawScrollBar(const Painter& painter, Rect track, int position, int count);

/// A triangle three dots long with its tip at `tip`. `way` is one dot along the axis on which it points.
void drawArrow(const Painter& painter, Point tip, Point way);

/// A row of rising bars, on which a level, the volume or the like is set.
struct Bars {
    /// In English.
    std::string_view title;
    std::uint8_t lowest;
    std::uint8_t highest;
    std::uint8_t spacing;
    std::uint8_t width;
    std::uint8_t rise;

    int adjusted(int value, MenuKey key) const;
    void draw(const Phone& phone, const Painter& painter, int value) const;
};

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
