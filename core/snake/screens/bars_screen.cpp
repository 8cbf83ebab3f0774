#include "core/snake/screens/bars_screen.h"

#include "core/engine/number_text.h"
#include "core/snake/screens/menus.h"

namespace brick::snake {
namespace {

struct Scale {
    std::string_view title;
    int lowest;
    int highest;
    int barSpacing;
    int barWidth;
    int barRise;
};

constexpr Scale scaleOf(Page page) {
    if (page == Page::Level)
        return {Lcd::tr("Level"), 1, kLevelCount, 8, 4, 2};
    if (page == Page::Volume)
        return {Lcd::tr("Volume"), 0, kMaxVolume, 11, 6, 3};
    return {Lcd::tr("Contrast"), 0, kMaxContrast, 5, 2, 1};
}

int valueOn(const Context& context, Page page) {
    if (page == Page::Level)
        return context.settings->level;
    return page == Page::Volume ? context.phone.settings().volume : context.phone.settings().contrast;
}

} // namespace

BarsScreen::BarsScreen(const Context& context, Page page) : page_(page), value_(valueOn(context, page)) {}

void BarsScreen::handle(Context& context, KeyEvent event) {
    const Scale scale = scaleOf(page_);
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Up || key == MenuKey::Right)
        value_ = std::min(value_ + 1, scale.highest);
    else if (key == MenuKey::Down || key == MenuKey::Left)
        value_ = std::max(value_ - 1, scale.lowest);

    const auto setValue = [this](PhoneSettings& settings) {
        if (page_ != Page::Level)
            (page_ == Page::Volume ? settings.volume : settings.contrast) = value_;
    };
    PhoneSettings tried = context.phone.settings();
    setValue(tried);
    context.phone.tryOut(tried);
    if (key == MenuKey::Select) {
        if (page_ == Page::Level)
            context.settings.change([this](Settings& settings) { settings.level = value_; });
        else
            context.phone.changeSettings(setValue);
        context.phone.playEffect(TuneEvent::Confirm);
    }
    if (key == MenuKey::Select || key == MenuKey::Back)
        context.open(parentOf(page_));
}

void BarsScreen::draw(const Context& context, Canvas& canvas) const {
    constexpr int kLeft = 5;
    constexpr int kFirstTop = 29;
    constexpr int kBottom = 34;
    const Painter painter(canvas);
    const Scale scale = scaleOf(page_);
    painter.text(context.phone.menuFont(), context.phone.localised(scale.title), {kLeft, 0});
    painter.text(context.phone.menuFont(), NumberText(value_), {Canvas::kWidth - 1 - kLeft, 0}, Align::Right);
    for (int number = 0; number < scale.highest; ++number) {
        const int top = kFirstTop - scale.barRise * number;
        const Rect bar{kLeft + scale.barSpacing * number, top, scale.barWidth, kBottom - top + 1};
        if (number < value_)
            painter.fill(bar);
        // The shadow shows where an empty bar stands.
        painter.fill({bar.right() + 2, bar.y + 1, 1, bar.height + 1});
        painter.fill({bar.x + 1, bar.bottom() + 2, bar.width, 1});
    }
    drawSoftKey(context.phone, painter, Lcd::tr("OK"));
}

} // namespace brick::snake
