#include "core/snake/screens/list_screen.h"

#include "core/engine/number_text.h"
#include "core/snake/paused_game.h"

namespace brick::snake {
namespace {

constexpr int kRowsShown = 3;
constexpr Rect kListArea{0, 7, 79, kRowsShown* kRowHeight};
constexpr Rect kListScrollBar{81, kListArea.y, 3, kListArea.height};
constexpr int kLabelMargin = 2;
constexpr int kTickWidth = 7;

void drawTick(const Painter& painter, Point at) {
    for (const int y : {at.y + 3, at.y + 4}) {
        painter.line({at.x, y + 1}, {at.x + 2, y + 3});
        painter.line({at.x + 2, y + 3}, {at.x + kTickWidth - 1, y - 1});
    }
}

void drawMazeMap(const Painter& painter, const Maze& maze, Point at) {
    maze.walls.forEach([&](Cell wall) { painter.fill({at.x + wall.x(), at.y + wall.y(), 1, 1}); });
}

/// The item after the last palette is Automatic.
void tryOutPalette(Phone& phone, int item) {
    PhoneSettings settings = phone.settings();
    settings.hasAutomaticPalette = item == phone.pack().count(AssetKind::Palette);
    phone.tryOut(settings, settings.hasAutomaticPalette ? std::nullopt : std::optional(item));
}

} // namespace

ListScreen::ListScreen(Context& context, Page page, Page from)
    : page_(page), hasPausedGame_(page == Page::MainMenu && loadPausedGame(context.store())) {
    const Menu items = menu(context);
    int item = items.current().value_or(0);
    for (int candidate = 0; candidate < items.size(); ++candidate)
        if (items.destination(candidate) == (from == Page::Stages ? Page::Campaigns : from))
            item = candidate;
    moveTo(context, item);
}

void ListScreen::moveTo(const Context& context, int item) {
    const int size = std::max(menu(context).size(), 1);
    cursor_ = (item + size) % size;
    firstShown_ = std::clamp(firstShown_, cursor_ - kRowsShown + 1, cursor_);
    firstShown_ = std::clamp(firstShown_, 0, std::max(size - kRowsShown, 0));
    marquee_ = {};
}

void ListScreen::refresh(const Context& context) {
    moveTo(context, std::min(cursor_, menu(context).size() - 1));
}

void ListScreen::handle(Context& context, KeyEvent event) {
    const Menu items = menu(context);
    switch (const MenuKey key = readMenuKey(context.phone, event)) {
    case MenuKey::Up:
    case MenuKey::Down:
        moveTo(context, cursor_ + (key == MenuKey::Up ? -1 : 1));
        if (page_ == Page::Colours)
            tryOutPalette(context.phone, cursor_);
        break;
    case MenuKey::Select:
        if (const auto destination = items.destination(cursor_)) {
            context.open(*destination);
        } else if (const auto app = items.app(cursor_)) {
            context.phone.frontApp = app;
        } else {
            items.choose(context, cursor_);
            context.phone.playEffect(TuneEvent::Confirm);
            context.open(page_ == Page::Campaigns ? Page::Stages : parentOf(page_));
        }
        break;
    case MenuKey::Back:
        if (page_ == Page::MainMenu)
            moveTo(context, 0);
        else
            context.open(parentOf(page_));
        break;
    default:
        break;
    }
}

int ListScreen::labelWidth(const Menu& items, int item) const {
    const int trailer = page_ == Page::Mazes ? kBoardWidth + 2 : items.current() == item ? kTickWidth + 2 : 0;
    return kListArea.width - 2 * kLabelMargin - trailer;
}

int ListScreen::overflow(const Context& context) const {
    const Menu items = menu(context);
    return context.phone.menuFont().measure(items.label(cursor_)) - labelWidth(items, cursor_);
}

Millis ListScreen::untilNextEvent(const Context& context) const {
    return marquee_.untilNextEvent(overflow(context));
}

void ListScreen::advance(Context& context, Millis elapsed) {
    marquee_.advance(elapsed, overflow(context));
}

void ListScreen::drawRow(const Context& context, const Painter& painter, int item, Rect row) const {
    const Menu items = menu(context);
    const Rect place{row.x + kLabelMargin, row.y, labelWidth(items, item), row.height};
    const int shift = item == cursor_ ? marquee_.shift(overflow(context)) : 0;
    painter.clipped(place).text(context.phone.menuFont(), items.label(item), {place.x - shift, place.y});
    const Point trailer{place.right() + 3, row.y};
    if (page_ == Page::Mazes) {
        // The map is never inverted, so that it looks like the maze.
        drawMazeMap(painter, context.pack().maze(items.asset(item)), trailer + Point{2, 0});
        row.width = trailer.x - row.x;
    } else if (items.current() == item) {
        drawTick(painter, trailer - Point{0, 1});
    }
    if (item == cursor_)
        painter.invert(row);
}

void ListScreen::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    const Menu items = menu(context);
    const int size = items.size();
    for (int row = 0; row < kRowsShown && firstShown_ + row < size; ++row)
        drawRow(context, painter, firstShown_ + row,
                {kListArea.x, kListArea.y + row * kRowHeight, kListArea.width, kRowHeight});
    painter.text(context.pack().font(SpriteRole::DigitFont), NumberText(cursor_ + 1), {Canvas::kWidth - 1, 0},
                 Align::Right);
    drawScrollBar(painter, kListScrollBar, cursor_, size);
    drawSoftKey(context.phone, painter, items.current() ? Lcd::tr("OK") : Lcd::tr("Select"));
}

} // namespace brick::snake
