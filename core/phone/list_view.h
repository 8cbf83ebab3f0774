#pragma once

#include "core/phone/menu_parts.h"

namespace brick {

/// The rows of a list.
inline constexpr Rect kListArea{0, 7, 79, 3 * kRowHeight};

/// What a list holds. It is made afresh for each use, so that it follows the pack and the language.
class ListModel {
public:
    /// Translated.
    virtual std::string_view label(int item) const = 0;
    /// `at` is `pictureWidth` from the right end of the item's row. The picture is not inverted with the row.
    virtual void drawPicture(const Painter& /*painter*/, int /*item*/, Point /*at*/) const {}

    /// Translated.
    std::string_view title;
    int size = 0;
    /// The item in force; -1 in a list that leads to other pages.
    int current = -1;
    bool ticksCurrent = true;
    /// The digit that chooses the first item. It is 0 for Continue, so that the rest keep theirs.
    int firstDigit = 1;
    /// The last item is too drastic for a slip of the finger.
    bool lastHasNoDigit = false;
    int rowsShown = 3;
    int pictureWidth = 0;

protected:
    ~ListModel() = default;
};

/// The one list that every menu uses: a title, a cursor, a scroll bar, and a digit for each of the first
/// items.
class ListView {
public:
    /// Select, by the soft key or by a digit, means that the item at the cursor was chosen.
    MenuKey handle(Phone& phone, const ListModel& items, KeyEvent event);
    Millis untilNextEvent(const Phone& phone, const ListModel& items) const;
    void advance(const Phone& phone, const ListModel& items, Millis elapsed);
    void draw(const Phone& phone, const ListModel& items, const Painter& painter) const;

    /// It wraps.
    void moveTo(const ListModel& items, int item);
    /// Call when the list may have become shorter.
    void refresh(const ListModel& items) { moveTo(items, std::min(cursor_, items.size - 1)); }
    int cursor() const { return cursor_; }
    int firstShown() const { return firstShown_; }

private:
    int overflow(const Phone& phone, const ListModel& items) const;

    int cursor_ = 0;
    int firstShown_ = 0;
    Marquee marquee_;
};

} // namespace brick
