#pragma once

#include "core/phone/list_view.h"
#include "core/snake/screens/snake_app.h"

namespace brick {

/// The pages of Settings, in the order of its list. Each of the phone's other Apps follows, from FirstApp.
enum class SettingsPage : std::uint8_t {
    Colours,
    Contrast,
    Brightness,
    Volume,
    Vibration,
    Steering,
    Language,
    Personalities,
    FirstApp,
    List = 0xff
};

/// What each list in Settings holds, and what choosing from it does.
class SettingsMenu final : public ListModel {
public:
    /// `snake` adds Snake's own settings. It is null behind a game in Lua.
    SettingsMenu(Phone& phone, snake::SnakeApp* snake, SettingsPage page);

    std::string_view label(int item) const override;
    void drawPicture(const Painter& painter, int item, Point at) const override;

    /// Where `item` of the top list leads.
    SettingsPage destination(int item) const;
    /// Puts `item` in force.
    void choose(int item) const;

    /// Shows the palette at the cursor, with the colours that the swatches in sight need.
    void tryOutPalette(const ListView& view) const;
    /// Says which of those colours each dot of a swatch takes.
    static void describeSwatches(Scene& scene);

private:
    bool isOffered(SettingsPage page) const;
    std::string_view nameOf(SettingsPage page) const;
    /// Whether the list of palettes ends with Automatic.
    bool offersAutomatic() const;
    Palette paletteOf(int item) const;

    Phone& phone_;
    snake::SnakeApp* snake_;
    SettingsPage page_;
};

} // namespace brick
