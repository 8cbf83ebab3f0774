#include "core/script/game_menu.h"

#include "core/phone/title_line.h"

namespace brick::script {
namespace {

// Indexed by GameMenu::Item.
constexpr std::string_view kItemLabels[]{Lcd::tr("Continue"),     Lcd::tr("New game"), Lcd::tr("Top scores"),
                                         Lcd::tr("Instructions"), Lcd::tr("Settings"), Lcd::tr("Switch off")};

} // namespace

GameMenu::GameMenu(const Phone& phone, bool canContinue) : phone_(phone) {
    const auto add = [this](Item item, bool isOffered = true) {
        if (isOffered)
            items_[size++] = item;
    };
    title = mainMenuTitle(phone);
    firstDigit = int(!canContinue);
    lastHasNoDigit = phone.platform.traits().canSwitchOff;
    add(Item::Continue, canContinue);
    add(Item::NewGame);
    add(Item::Scores);
    add(Item::Instructions, !phone.pack().text(PackText::Instructions).empty());
    add(Item::Settings);
    add(Item::SwitchOff, lastHasNoDigit);
}

std::string_view GameMenu::label(int item) const {
    return phone_.localised(kItemLabels[int(items_[item])]);
}

} // namespace brick::script
