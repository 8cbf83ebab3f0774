#pragma once

#include "core/phone/list_view.h"

namespace brick::script {

/// What the phone's own menu over a game holds. C opens it.
class GameMenu final : public ListModel {
public:
    enum class Item : std::uint8_t { Continue, NewGame, Scores, Instructions, Settings, SwitchOff };

    GameMenu(const Phone& phone, bool canContinue);

    std::string_view label(int item) const override;
    Item operator[](int item) const { return items_[item]; }

private:
    const Phone& phone_;
    std::array<Item, 6> items_{};
};

/// Text that may be longer than the screen.
class TextPage {
public:
    /// The text and the font's pack must outlive it.
    TextPage(const Font& font, std::string_view text) : font_(font), text_(text) {}

    void scroll(MenuKey key);
    void draw(const Painter& painter) const;

private:
    int lastTop() const;

    Font font_;
    std::string_view text_;
    int top_ = 0;
};

} // namespace brick::script
