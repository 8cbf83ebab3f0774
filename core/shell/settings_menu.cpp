#include "core/shell/settings_menu.h"

namespace brick {
namespace {

/// Indexed by SettingsPage.
constexpr std::string_view kSettingNames[]{Lcd::tr("Colours"),  Lcd::tr("Contrast"),  Lcd::tr("Brightness"),
                                           Lcd::tr("Volume"),   Lcd::tr("Vibration"), Lcd::tr("Steering"),
                                           Lcd::tr("Language"), Lcd::tr("Demo snake")};
constexpr std::string_view kVibrationLabels[]{Lcd::tr("On"), Lcd::tr("Off")};
/// Indexed by Steering.
constexpr std::string_view kSteeringLabels[]{Lcd::tr("Queued"), Lcd::tr("Original")};

/// A swatch is a tiny screen with a snake on it, in a frame. These are from the corner of the row's picture.
constexpr Rect kSwatchFrame{0, 1, 12, 8};
constexpr Rect kSwatchPaper{1, 2, 10, 6};
constexpr Rect kSwatchSnake{3, 4, 6, 2};

Rect movedBy(Rect box, Point by) {
    return {box.x + by.x, box.y + by.y, box.width, box.height};
}

/// In quarters, since finer shades are mere noise in so few dots.
Shade darknessOf(Colour colour) {
    const int light = (colour.red + 2 * colour.green + colour.blue) / 4;
    return (4 - light * 5 / 256) * kInk / 4;
}

} // namespace

SettingsMenu::SettingsMenu(Phone& phone, snake::SnakeApp* snake, SettingsPage page)
    : phone_(phone), snake_(snake), page_(page) {
    const PhoneSettings& settings = phone.settings();
    title = phone.localised(page == SettingsPage::List ? Lcd::tr("Settings") : nameOf(page));
    switch (page) {
    case SettingsPage::List:
        for (std::size_t each = 0; each < std::size(kSettingNames) + phone.appNames().size(); ++each)
            size += int(isOffered(SettingsPage(each)));
        break;
    case SettingsPage::Colours:
        size = phone.pack().count(AssetKind::Palette) + int(offersAutomatic());
        current =
            settings.hasAutomaticPalette && offersAutomatic() ? size - 1 : phone.chosen(AssetKind::Palette);
        pictureWidth = kSwatchFrame.width;
        break;
    case SettingsPage::Personalities:
        size = phone.pack().count(AssetKind::Personality);
        current = phone.chosen(AssetKind::Personality);
        break;
    case SettingsPage::Language:
        size = 1 + int(languages().size());
        current = settings.language.front() == '\0' ? 0 : 1 + int(&phone.language() - languages().data());
        break;
    default:
        size = 2;
        current = page == SettingsPage::Steering ? int(snake->settings().steering) : int(!settings.vibrates);
    }
}

bool SettingsMenu::isOffered(SettingsPage page) const {
    if (page == SettingsPage::Contrast)
        return phone_.platform.traits().hasContrast;
    if (page == SettingsPage::Brightness)
        return phone_.platform.traits().hasBrightness;
    return snake_ != nullptr || (page != SettingsPage::Steering && page != SettingsPage::Personalities);
}

std::string_view SettingsMenu::nameOf(SettingsPage page) const {
    return page < SettingsPage::FirstApp ? kSettingNames[int(page)]
                                         : phone_.appNames()[int(page) - int(SettingsPage::FirstApp)];
}

SettingsPage SettingsMenu::destination(int item) const {
    int page = 0;
    while (!isOffered(SettingsPage(page)) || item-- > 0)
        ++page;
    return SettingsPage(page);
}

bool SettingsMenu::offersAutomatic() const {
    // A real panel has no desktop to follow.
    if (phone_.platform.traits().hasContrast)
        return false;
    for (int index = 0; index < phone_.pack().count(AssetKind::Palette); ++index)
        if (phone_.pack().palette(index).scheme != Scheme::None)
            return true;
    return false;
}

std::string_view SettingsMenu::label(int item) const {
    const AssetKind kind = page_ == SettingsPage::Colours ? AssetKind::Palette : AssetKind::Personality;
    std::string_view english = Lcd::tr("Automatic");
    if (page_ == SettingsPage::List)
        english = nameOf(destination(item));
    else if (page_ == SettingsPage::Vibration || page_ == SettingsPage::Steering)
        english = (page_ == SettingsPage::Vibration ? kVibrationLabels : kSteeringLabels)[item];
    else if (page_ == SettingsPage::Language && item > 0)
        return languages()[item - 1].name;
    else if (page_ != SettingsPage::Language && item < phone_.pack().count(kind))
        english = phone_.pack().nameOf(kind, item);
    return phone_.localised(english);
}

void SettingsMenu::choose(int item) const {
    if (page_ == SettingsPage::Personalities)
        return phone_.choose(AssetKind::Personality, item);
    if (page_ == SettingsPage::Colours && item < phone_.pack().count(AssetKind::Palette))
        return phone_.choose(AssetKind::Palette, item);
    if (page_ == SettingsPage::Steering)
        return snake_->changeSettings(
            [item](snake::Settings& settings) { settings.steering = snake::Steering(item); });
    phone_.changeSettings([&](PhoneSettings& settings) {
        if (page_ == SettingsPage::Colours)
            settings.hasAutomaticPalette = true;
        else if (page_ == SettingsPage::Vibration)
            settings.vibrates = item == 0;
        else
            settings.setLanguage(item == 0 ? std::string_view() : languages()[item - 1].code);
    });
}

Palette SettingsMenu::paletteOf(int item) const {
    const bool isAutomatic = item >= phone_.pack().count(AssetKind::Palette);
    PhoneSettings settings = phone_.settings();
    settings.hasAutomaticPalette = true;
    return phone_.palette(settings, isAutomatic ? std::nullopt : std::optional(item));
}

void SettingsMenu::drawPicture(const Painter& painter, int item, Point at) const {
    if (page_ != SettingsPage::Colours)
        return;
    painter.fill(movedBy(kSwatchFrame, at));
    if (!phone_.platform.traits().hasContrast)
        return;
    // A real panel has one ink, and can only show how dark the palette's paper and ink are.
    const Palette palette = paletteOf(item);
    Rect chip = movedBy(kSwatchPaper, at);
    painter.fill(chip, darknessOf(palette.ink));
    chip.width -= 4;
    painter.fill(chip, darknessOf(palette.paper));
}

void SettingsMenu::tryOutPalette(const ListView& view) const {
    Palette shown = paletteOf(view.cursor());
    shown.colouring = Colouring::Coloured;
    shown.glow = shown.traces = 0;
    for (int spot = 0; spot < 2 * rowsShown; ++spot) {
        const Palette listed = paletteOf(view.firstShown() + spot / 2);
        const Colour snake = listed.colouring == Colouring::Coloured ? listed.gradientStart : listed.ink;
        shown.spots[spot] = spot % 2 == 0 ? listed.paper : snake;
        // Pure black would stand for a default colour.
        shown.spots[spot].blue |= 1;
    }
    phone_.platform.setLight(shown, phone_.settings().contrast);
}

void SettingsMenu::describeSwatches(Scene& scene) {
    constexpr int kCell = 2;
    constexpr int kColumns = kSwatchPaper.width / kCell;
    scene.area = {kListArea.width - kSwatchFrame.width + kSwatchPaper.x, kListArea.y, kSwatchPaper.width,
                  kListArea.height};
    scene.cellSize = kCell;
    for (int cell = 0; cell < kColumns * kListArea.height / kCell; ++cell) {
        const int y = cell / kColumns * kCell;
        const Point dot{kSwatchPaper.x + cell % kColumns * kCell, y % kRowHeight};
        if (kSwatchPaper.contains(dot))
            scene.marks[cell] = {Scene::Slot::Spot,
                                 std::uint8_t(y / kRowHeight * 2 + int(kSwatchSnake.contains(dot)))};
    }
}

} // namespace brick
