#pragma once

#include "core/phone/menu_parts.h"

namespace brick {

/// Takes a player's initials. A digit goes through the letters on its key, as in a text message; up and down
/// go through them all, and left and right move.
class InitialsEditor {
public:
    /// Another press of a key within this time changes the letter, and a later one writes the next.
    static constexpr Millis kTapTime{1000};

    /// It offers the last that were given.
    explicit InitialsEditor(const Phone& phone);

    /// True when the player has saved or skipped.
    bool handle(Phone& phone, KeyEvent event);
    Millis untilNextEvent() const { return untilNextLetter_; }
    void advance(Millis elapsed);
    void draw(const Phone& phone, const Painter& painter) const;

    /// Empty once they are skipped.
    Initials initials() const;
    /// Whether they are the player's own doing, and no longer just an offer.
    bool isEdited() const { return isEdited_; }

private:
    void type(int digit);
    void stepLetter(int way);
    /// False if there was none.
    bool deleteLetter();
    void moveCursor(int way);

    Initials written_;
    int cursor_ = 0;
    bool isEdited_ = false;
    /// These two count while untilNextLetter_ runs.
    int lastDigit_ = 0;
    std::size_t taps_ = 0;
    Millis untilNextLetter_ = kForever;
};

} // namespace brick
