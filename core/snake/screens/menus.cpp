#include "core/snake/screens/menus.h"

#include "core/engine/number_text.h"
#include "core/phone/title_line.h"

namespace brick::snake {
namespace {

struct Link {
    std::string_view label;
    Page page;
};

constexpr auto kMainMenu = std::to_array<Link>({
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
    {Lcd::tr("Switch off"), Page::SwitchOff},
});

/// Three short lines, from the rules themselves, so that a pack's own modes have them too.
void describeMode(const Context& context, const Painter& painter, const Rules& rules, Point at) {
    constexpr int kLinePitch = 6;
    const bool speedsUp = rules.speedUpMs > 0 && rules.fastestStepMs < rules.stepMs;
    const bool forgives = rules.graceMs > 0;
    const std::array lines{rules.edges == Edges::Wrap ? Lcd::tr("Edges wrap round")
                                                      : Lcd::tr("Edges are deadly"),
                           rules.bonusTrigger == BonusTrigger::Never  ? Lcd::tr("No bonuses")
                           : rules.bonusShape == BonusShape::Creature ? Lcd::tr("Bonus creatures")
                                                                      : Lcd::tr("Bonus packets"),
                           speedsUp   ? Lcd::tr("Faster each meal")
                           : forgives ? Lcd::tr("Allows late turns")
                                      : Lcd::tr("Points a meal:")};
    for (const std::string_view line : lines) {
        at.y += kLinePitch;
        drawCaption(painter, context.phone.localised(line), at);
    }
    if (!speedsUp && !forgives)
        drawCaption(painter,
                    NumberText(rules.foodPoints + rules.foodPointsPerLevel * context.settings->level),
                    {at.x + measureCaption(context.phone.localised(lines.back())) + 3, at.y});
}

} // namespace

Menu::Menu(const Context& context, Page page, bool hasPausedGame)
    : context_(context), page_(page), hasPausedGame_(hasPausedGame),
      kind_(page == Page::Modes   ? AssetKind::Mode
            : page == Page::Mazes ? AssetKind::Maze
                                  : AssetKind::Campaign) {
    if (page == Page::MainMenu) {
        title = mainMenuTitle(context.phone);
        size = listedBefore(kMainMenu.size());
        firstDigit = int(!hasPausedGame);
        lastHasNoDigit = context.phone.platform.traits().canSwitchOff;
        return;
    }
    title = context.phone.localised(std::ranges::find(kMainMenu, page, &Link::page)->label);
    chosen_ = page == Page::Campaigns ? context.stage.campaign : context.phone.chosen(kind_);
    size = listedBefore(context.pack().count(kind_));
    current = listedBefore(chosen_);
    if (page == Page::Modes) {
        rowsShown = 1;
    } else if (page == Page::Mazes) {
        pictureWidth = kBoardWidth;
        ticksCurrent = false;
    }
}

bool Menu::isListed(int index) const {
    if (page_ != Page::MainMenu)
        return page_ != Page::Mazes || index == chosen_ || !context_.pack().isStageMaze(index);
    switch (kMainMenu[index].page) {
    case Page::Continue:
        return hasPausedGame_;
    case Page::Campaigns:
        return context_.pack().count(AssetKind::Campaign) > 0;
    case Page::Perfect:
        return context_.navigator != nullptr;
    case Page::SwitchOff:
        return context_.phone.platform.traits().canSwitchOff;
    default:
        return true;
    }
}

int Menu::listedBefore(int end) const {
    int count = 0;
    for (int index = 0; index < end; ++index)
        count += int(isListed(index));
    return count;
}

int Menu::indexOf(int item) const {
    item = std::min(item, size - 1);
    int index = 0;
    while (!isListed(index) || item-- > 0)
        ++index;
    return index;
}

std::string_view Menu::label(int item) const {
    if (size == 0)
        return {};
    return context_.phone.localised(page_ == Page::MainMenu ? kMainMenu[indexOf(item)].label
                                                            : context_.pack().nameOf(kind_, indexOf(item)));
}

void Menu::drawPicture(const Painter& painter, int item, Point at) const {
    if (page_ == Page::Modes)
        describeMode(context_, painter, context_.pack().mode(item), {2, at.y + 6});
    else if (page_ == Page::Mazes)
        context_.pack().maze(indexOf(item)).walls.forEach([&](Cell wall) {
            painter.fill({at.x + wall.x(), at.y + wall.y(), 1, 1});
        });
}

Page Menu::destination(int item) const {
    return kMainMenu[indexOf(item)].page;
}

void Menu::choose(Context& context, int item) const {
    if (page_ == Page::Campaigns)
        context.stage = {item};
    else
        context.phone.choose(kind_, indexOf(item));
}

} // namespace brick::snake
