#include "core/snake/screens/menus.h"

namespace brick::snake {
namespace {

constexpr std::array<std::string_view, 2> kVibrationLabels{Lcd::tr("On"), Lcd::tr("Off")};
/// Indexed by Steering.
constexpr std::array<std::string_view, 2> kSteeringLabels{Lcd::tr("Queued"), Lcd::tr("Original")};

/// Names in the built-in pack, listed so that they are translated.
[[maybe_unused]] constexpr std::array kBuiltinNames{
    Lcd::tr("No maze"), Lcd::tr("Maze 1"), Lcd::tr("Maze 2"), Lcd::tr("Maze 3"), Lcd::tr("Maze 4"),
    Lcd::tr("Maze 5"), Lcd::tr("Classic"), Lcd::tr("Circuit"), Lcd::tr("Green"), Lcd::tr("Grey"),
    Lcd::tr("Amber"), Lcd::tr("Light"), Lcd::tr("Dark"), Lcd::tr("Rainbow"), Lcd::tr("Jam harsh"),
    Lcd::tr("Jam gray"), Lcd::tr("Steady"), Lcd::tr("Glutton"), Lcd::tr("Timid"), Lcd::tr("Cruiser"),
    Lcd::tr("Dizzy"), Lcd::tr("The Brickphone authors"),
    //: Translate this as the name of your own language, in that language.
    Lcd::tr("English")};

} // namespace

Page parentOf(Page page) {
    switch (page) {
    case Page::Colours:
    case Page::Volume:
    case Page::Vibration:
    case Page::Steering:
    case Page::Contrast:
    case Page::Language:
    case Page::Personalities:
        return Page::Settings;
    default:
        return Page::MainMenu;
    }
}

Menu::Menu(const Context& context, Page page, bool hasPausedGame)
    : context_(context), page_(page), hasPausedGame_(hasPausedGame),
      chosenMaze_(page == Page::Mazes ? context.phone.chosen(AssetKind::Maze) : 0) {}

std::span<const Menu::Link> Menu::links() const {
    static constexpr auto kMainMenu = std::to_array<Link>({
        {Lcd::tr("Continue"), Page::Continue},
        {Lcd::tr("New game"), Page::NewGame},
        {Lcd::tr("Campaign"), Page::Campaigns},
        {Lcd::tr("Mode"), Page::Modes},
        {Lcd::tr("Level"), Page::Level},
        {Lcd::tr("Mazes"), Page::Mazes},
        {Lcd::tr("Top scores"), Page::TopScores},
        {Lcd::tr("Instructions"), Page::Instructions},
        {Lcd::tr("Settings"), Page::Settings},
        {Lcd::tr("Demo"), Page::Demo},
        {Lcd::tr("Perfect player"), Page::Perfect},
        {Lcd::tr("Credits"), Page::Credits},
    });
    static constexpr auto kSettings = std::to_array<Link>({
        {Lcd::tr("Colours"), Page::Colours},
        {Lcd::tr("Contrast"), Page::Contrast},
        {Lcd::tr("Volume"), Page::Volume},
        {Lcd::tr("Vibration"), Page::Vibration},
        {Lcd::tr("Steering"), Page::Steering},
        {Lcd::tr("Language"), Page::Language},
        {Lcd::tr("Demo snake"), Page::Personalities},
    });
    if (page_ == Page::MainMenu)
        return kMainMenu;
    return page_ == Page::Settings ? kSettings : std::span<const Link>();
}

bool Menu::isOffered(Page page) const {
    if (page == Page::Continue)
        return hasPausedGame_;
    if (page == Page::Campaigns)
        return context_.pack().count(AssetKind::Campaign) > 0;
    if (page == Page::Perfect)
        return context_.navigator != nullptr;
    return page != Page::Contrast || context_.phone.platform.traits().hasContrast;
}

int Menu::linkCount() const {
    return int(std::ranges::count_if(links(), [this](const Link& entry) { return isOffered(entry.page); }));
}

int Menu::appCount() const {
    return page_ == Page::MainMenu ? int(context_.phone.appNames().size()) : 0;
}

std::optional<int> Menu::app(int item) const {
    // They come before the last link, which is the credits.
    const int index = item - (linkCount() - 1);
    return index >= 0 && index < appCount() ? std::optional(index) : std::nullopt;
}

const Menu::Link& Menu::link(int item) const {
    item = std::min(item, linkCount() - 1);
    return *std::ranges::find_if(links(),
                                 [&](const Link& entry) { return isOffered(entry.page) && item-- == 0; });
}

std::optional<AssetKind> Menu::assetKind() const {
    switch (page_) {
    case Page::Modes:
        return AssetKind::Mode;
    case Page::Campaigns:
        return AssetKind::Campaign;
    case Page::Mazes:
        return AssetKind::Maze;
    case Page::Colours:
        return AssetKind::Palette;
    case Page::Personalities:
        return AssetKind::Personality;
    default:
        return std::nullopt;
    }
}

bool Menu::isListed(int asset) const {
    return page_ != Page::Mazes || asset == chosenMaze_ || !context_.pack().isStageMaze(asset);
}

int Menu::listedBefore(int end) const {
    int count = 0;
    for (int asset = 0; asset < end; ++asset)
        count += isListed(asset) ? 1 : 0;
    return count;
}

int Menu::asset(int item) const {
    const int count = context_.pack().count(*assetKind());
    int asset = 0;
    while (asset < count && !(isListed(asset) && item-- == 0))
        ++asset;
    return asset;
}

int Menu::automaticItems() const {
    const PackView& pack = context_.pack();
    // A real panel has no desktop to follow.
    if (page_ != Page::Colours || context_.phone.platform.traits().hasContrast)
        return 0;
    for (int index = 0; index < pack.count(AssetKind::Palette); ++index)
        if (pack.palette(index).scheme != Scheme::None)
            return 1;
    return 0;
}

int Menu::size() const {
    if (const auto kind = assetKind())
        return listedBefore(context_.pack().count(*kind)) + automaticItems();
    switch (page_) {
    case Page::Vibration:
        return kVibrationLabels.size();
    case Page::Steering:
        return kSteeringLabels.size();
    case Page::Language:
        return 1 + int(languages().size());
    default:
        return linkCount() + appCount();
    }
}

std::string_view Menu::label(int item) const {
    const std::string_view automatic = context_.phone.localised(Lcd::tr("Automatic"));
    if (const auto kind = assetKind())
        return asset(item) < context_.pack().count(*kind)
                   ? context_.phone.localised(context_.pack().nameOf(*kind, asset(item)))
                   : automatic;
    switch (page_) {
    case Page::Vibration:
        return context_.phone.localised(kVibrationLabels[item]);
    case Page::Steering:
        return context_.phone.localised(kSteeringLabels[item]);
    case Page::Language:
        return item == 0 ? automatic : languages()[item - 1].name;
    default:
        const auto index = app(item);
        return context_.phone.localised(index ? context_.phone.appNames()[*index] : link(item).label);
    }
}

std::optional<Page> Menu::destination(int item) const {
    return links().empty() || app(item) ? std::nullopt : std::optional(link(item).page);
}

std::optional<int> Menu::current() const {
    const PhoneSettings& settings = context_.phone.settings();
    if (settings.hasAutomaticPalette && automaticItems() > 0)
        return size() - 1;
    if (page_ == Page::Campaigns)
        return context_.stage.campaign;
    if (const auto kind = assetKind())
        return listedBefore(context_.phone.chosen(*kind));
    switch (page_) {
    case Page::Vibration:
        return settings.vibrates ? 0 : 1;
    case Page::Steering:
        return int(context_.settings->steering);
    case Page::Language:
        return settings.language.front() == '\0' ? 0
                                                 : 1 + int(&context_.phone.language() - languages().data());
    default:
        return std::nullopt;
    }
}

void Menu::choose(Context& context, int item) const {
    const auto kind = assetKind();
    if (page_ == Page::Campaigns) {
        context.stage = {item};
        return;
    }
    if (kind && asset(item) < context.pack().count(*kind))
        return context.phone.choose(*kind, asset(item));
    if (page_ == Page::Steering)
        return context.settings.change([item](Settings& settings) { settings.steering = Steering(item); });
    context.phone.changeSettings([&](PhoneSettings& settings) {
        if (page_ == Page::Colours)
            settings.hasAutomaticPalette = true;
        else if (page_ == Page::Vibration)
            settings.vibrates = item == 0;
        else
            settings.setLanguage(item == 0 ? std::string_view() : languages()[item - 1].code);
    });
}

} // namespace brick::snake
