#include "core/snake/screens/list_screen.h"

#include "core/snake/paused_game.h"

namespace brick::snake {

ListScreen::ListScreen(Context& context, Page page, Page from)
    : page_(page), hasPausedGame_(page == Page::MainMenu && loadPausedGame(context.store())) {
    const Menu items = menu(context);
    int item = std::max(items.current, 0);
    for (int candidate = 0; page == Page::MainMenu && candidate < items.size; ++candidate)
        if (items.destination(candidate) == (from == Page::Stages ? Page::Campaigns : from))
            item = candidate;
    list_.moveTo(items, item);
}

void ListScreen::handle(Context& context, KeyEvent event) {
    const Menu items = menu(context);
    const MenuKey key = list_.handle(context.phone, items, event);
    if (key != MenuKey::Select && key != MenuKey::Back)
        return;
    if (page_ != Page::MainMenu) {
        if (key == MenuKey::Select) {
            items.choose(context, list_.cursor());
            context.phone.playEffect(TuneEvent::Confirm);
        }
        return context.open(key == MenuKey::Select && page_ == Page::Campaigns ? Page::Stages
                                                                               : Page::MainMenu);
    }
    const Page page = items.destination(list_.cursor());
    if (key == MenuKey::Back || page == Page::SwitchOff)
        list_.moveTo(items, 0);
    if (key == MenuKey::Back)
        return;
    if (page == Page::Settings)
        context.phone.showsSettings = true;
    else if (page == Page::SwitchOff)
        context.phone.platform.switchOff();
    else
        context.open(page);
}

} // namespace brick::snake
