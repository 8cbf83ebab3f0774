#pragma once

#include "core/phone/menu_parts.h"
#include "core/script/api/saved_data.h"

namespace brick::script {

/// The phone's own menu over a game, which C opens.
class GameMenu {
public:
    enum class Item : std::uint8_t { Continue, NewGame, Scores, Instructions, Volume, Contrast };

    GameMenu(const Phone& phone, bool canContinue);

    /// Gives the item that was chosen, unless it is a setting, which is changed here.
    std::optional<Item> handle(Phone& phone, MenuKey key);
    void draw(const Phone& phone, const Painter& painter) const;

private:
    std::array<Item, 6> items_{};
    int count_ = 0;
    int cursor_ = 0;
};

/// `place` is the row to mark, if any.
void drawTopScores(const Phone& phone, const Painter& painter, const TopScores& scores,
                   std::optional<int> place);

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
