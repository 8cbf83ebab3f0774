#pragma once

#include "core/shell/settings_menu.h"

namespace brick {

/// The phone's Settings, which open in front of Snake or of a game in Lua.
class SettingsApp final : public App {
public:
    /// `snake` is as for SettingsMenu.
    SettingsApp(Phone& phone, snake::SnakeApp* snake) : phone_(phone), snake_(snake) {}

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override;
    Activity activity() const override { return Activity::Menu; }

    /// Call when the pack has changed.
    void refresh();

private:
    SettingsMenu menu() const { return {phone_, snake_, page_}; }
    bool showsBars() const { return page_ >= SettingsPage::Contrast && page_ <= SettingsPage::Volume; }
    void open(SettingsPage page);
    /// Lets the player see or hear what is at the cursor.
    void tryOut();
    /// On a page of bars, the setting that they change.
    std::uint8_t& barsValueIn(PhoneSettings& settings) const;

    Phone& phone_;
    snake::SnakeApp* snake_;
    SettingsPage page_ = SettingsPage::List;
    ListView list_;
    /// The top list, as it was left for another page.
    ListView topList_;
    /// What the bars show.
    int value_ = 0;
};

} // namespace brick
