#include "core/snake/screens/level_screen.h"

namespace brick::snake {
namespace {

constexpr Bars kLevelBars{Lcd::tr("Level"), 1, kLevelCount, 8, 4, 2};

} // namespace

void LevelScreen::handle(Context& context, KeyEvent event) {
    const MenuKey key = readMenuKey(context.phone, event);
    level_ = kLevelBars.adjusted(level_, key);
    if (key == MenuKey::Select) {
        context.settings.change([this](Settings& settings) { settings.level = level_; });
        context.phone.playEffect(TuneEvent::Confirm);
    }
    if (key == MenuKey::Select || key == MenuKey::Back)
        context.open(Page::MainMenu);
}

void LevelScreen::draw(const Context& context, Canvas& canvas) const {
    kLevelBars.draw(context.phone, Painter(canvas), level_);
}

} // namespace brick::snake
