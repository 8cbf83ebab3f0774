#include "core/snake/screens/scores_screen.h"

#include "core/phone/title_line.h"

namespace brick::snake {
namespace {

/// Between the arrows that lead to the other mazes.
constexpr Rect kScoresHeading{5, 0, Canvas::kWidth - 10, 5};

} // namespace

ScoresScreen::ScoresScreen(const Context& context, std::optional<int> marked) {
    show(context, context.phone.chosen(AssetKind::Maze), marked);
}

void ScoresScreen::show(const Context& context, int maze, std::optional<int> marked) {
    const PackView& pack = context.pack();
    const int count = pack.count(AssetKind::Maze);
    const int way = maze < maze_ ? -1 : 1;
    // A campaign's mazes have no top scores.
    for (maze_ = (maze + count) % count;
         pack.isStageMaze(maze_) && maze_ != context.phone.chosen(AssetKind::Maze);)
        maze_ = (maze_ + way + count) % count;
    view_ = ScoresView(
        ScoreTable::load(context.store(), ScoreTable::idOf(context.chosenRules(), pack.maze(maze_))), marked);
    marquee_ = {};
}

void ScoresScreen::handle(Context& context, KeyEvent event) {
    const MenuKey key = readMenuKey(context.phone, event);
    view_.scroll(key);
    if (key == MenuKey::Left || key == MenuKey::Right)
        show(context, maze_ + (key == MenuKey::Left ? -1 : 1));
    else if (key == MenuKey::Select || key == MenuKey::Back)
        context.open(Page::MainMenu);
}

std::array<std::string_view, 3> ScoresScreen::heading(const Context& context) const {
    const Phone& phone = context.phone;
    return {phone.localised(context.pack().nameOf(AssetKind::Mode, phone.chosen(AssetKind::Mode))), ": ",
            phone.localised(context.pack().nameOf(AssetKind::Maze, maze_))};
}

int ScoresScreen::overflow(const Context& context) const {
    int width = -1;
    for (const std::string_view part : heading(context))
        width += measureCaption(part) + 1;
    return width - kScoresHeading.width;
}

Millis ScoresScreen::untilNextEvent(const Context& context) const {
    return marquee_.untilNextEvent(overflow(context));
}

void ScoresScreen::advance(Context& context, Millis elapsed) {
    marquee_.advance(elapsed, overflow(context));
}

void ScoresScreen::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    const int excess = overflow(context);
    int x = kScoresHeading.x - (excess > 0 ? marquee_.shift(excess) : excess / 2);
    for (const std::string_view part : heading(context)) {
        drawCaption(painter.clipped(kScoresHeading), part, {x, 0});
        x += measureCaption(part) + 1;
    }
    drawArrow(painter, {0, 2}, {-1, 0});
    drawArrow(painter, {Canvas::kWidth - 1, 2}, {1, 0});
    view_.draw(context.phone, painter);
    drawSoftKey(context.phone, painter, Lcd::tr("Back"));
}

void InitialsScreen::handle(Context& context, KeyEvent event) {
    if (!editor_.handle(context.phone, event))
        return;
    if (editor_.initials().text().empty())
        return context.open(Page::MainMenu);
    const Game& game = context.match.game;
    ScoreTable::sign(context.store(), game, editor_.initials());
    // A paused game keeps its maze and rules, whatever was chosen meanwhile.
    const bool isOfChosenTable =
        game.rules() == context.chosenRules() && game.setup().maze == context.chosenMaze();
    context.open(isOfChosenTable ? Page::TopScores : Page::MainMenu);
}

void InitialsScreen::suspend(Context& context) {
    if (editor_.isEdited() && !editor_.initials().text().empty())
        handle(context, {Key::Navi});
}

} // namespace brick::snake
