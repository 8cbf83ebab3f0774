#include "core/shell/settings_app.h"

namespace brick {
namespace {

/// From SettingsPage::Contrast on.
constexpr std::array<Bars, 3> kSettingBars{{{Lcd::tr("Contrast"), 0, kMaxContrast, 5, 2, 1},
                                            {Lcd::tr("Brightness"), 0, kMaxBrightness, 11, 6, 3},
                                            {Lcd::tr("Volume"), 0, kMaxVolume, 11, 6, 3}}};

const Bars& barsOf(SettingsPage page) {
    return kSettingBars[int(page) - int(SettingsPage::Contrast)];
}

} // namespace

std::uint8_t& SettingsApp::barsValueIn(PhoneSettings& settings) const {
    return page_ == SettingsPage::Contrast     ? settings.contrast
           : page_ == SettingsPage::Brightness ? settings.brightness
                                               : settings.volume;
}

void SettingsApp::open(SettingsPage page) {
    page_ = page;
    if (PhoneSettings settings = phone_.settings(); showsBars())
        value_ = barsValueIn(settings);
    list_ = page == SettingsPage::List ? topList_ : ListView();
    if (page != SettingsPage::List)
        list_.moveTo(menu(), menu().current);
}

void SettingsApp::tryOut() {
    PhoneSettings tried = phone_.settings();
    if (showsBars())
        barsValueIn(tried) = value_;
    if (page_ == SettingsPage::Colours)
        menu().tryOutPalette(list_);
    else
        phone_.tryOut(tried);
}

void SettingsApp::refresh() {
    list_.refresh(menu());
    tryOut();
}

void SettingsApp::handle(KeyEvent event) {
    if (event.kind == KeyEvent::Kind::Released)
        return;
    const SettingsMenu items = menu();
    const MenuKey key = showsBars() ? readMenuKey(phone_, event) : list_.handle(phone_, items, event);
    if (showsBars())
        value_ = barsOf(page_).adjusted(value_, key);

    if (key == MenuKey::Back && page_ == SettingsPage::List) {
        phone_.showsSettings = false;
    } else if (key == MenuKey::Back) {
        open(SettingsPage::List);
    } else if (key == MenuKey::Select && page_ == SettingsPage::List) {
        topList_ = list_;
        if (const SettingsPage page = items.destination(list_.cursor()); page < SettingsPage::FirstApp)
            open(page);
        else
            phone_.frontApp = int(page) - int(SettingsPage::FirstApp);
    } else if (key == MenuKey::Select) {
        if (showsBars())
            phone_.changeSettings([this](PhoneSettings& settings) { barsValueIn(settings) = value_; });
        else
            items.choose(list_.cursor());
        phone_.playEffect(TuneEvent::Confirm);
        open(SettingsPage::List);
    }
    tryOut();
}

Millis SettingsApp::untilNextEvent() const {
    return showsBars() ? kForever : list_.untilNextEvent(phone_, menu());
}

void SettingsApp::advance(Millis elapsed) {
    if (!showsBars())
        list_.advance(phone_, menu(), elapsed);
}

void SettingsApp::draw(Canvas& canvas) const {
    const Painter painter(canvas);
    if (showsBars())
        barsOf(page_).draw(phone_, painter, value_);
    else
        list_.draw(phone_, menu(), painter);
}

void SettingsApp::describe(Scene& scene) const {
    if (page_ == SettingsPage::Colours)
        SettingsMenu::describeSwatches(scene);
}

} // namespace brick
