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

} // namespace brick::script
