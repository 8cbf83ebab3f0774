#include "core/snake/screens/scores_screen.h"

#include "core/engine/number_text.h"

namespace brick::snake {
namespace {

/// Between the names of the mode and the maze.
constexpr int kHeadingGap = 4;
constexpr int kScoresShown = 3;
constexpr int kScoreRowHeight = 9;
constexpr Rect kScoresArea{0, 11, 79, kScoresShown* kScoreRowHeight};

/// The level as a little row of bars.
void drawLevelGauge(const Painter& painter, int level, Point bottomLeft) {
    for (int bar = 0; bar < kLevelCount; ++bar) {
        const int height = bar < level ? 2 + bar * 5 / (kLevelCount - 1) : 1;
        painter.fill({bottomLeft.x + 2 * bar, bottomLeft.y - height + 1, 1, height});
    }
}

} // namespace

ScoresScreen::ScoresScreen(const Context& context) {
    show(context, context.phone.chosen(AssetKind::Maze));
}

void ScoresScreen::show(const Context& context, int maze) {
    const PackView& pack = context.pack();
    const int count = pack.count(AssetKind::Maze);
    const int way = maze < maze_ ? -1 : 1;
    // A campaign's mazes have no top scores.
    for (maze_ = (maze + count) % count;
         pack.isStageMaze(maze_) && maze_ != context.phone.chosen(AssetKind::Maze);)
        maze_ = (maze_ + way + count) % count;
    table_ = ScoreTable::load(context.store(), ScoreTable::idOf(context.chosenRules(), pack.maze(maze_)));
    firstShown_ = 0;
    marquee_ = {};
}

void ScoresScreen::handle(Context& context, KeyEvent event) {
    const int lastFirst = std::max(int(table_.entries().size()) - kScoresShown, 0);
    switch (const MenuKey key = readMenuKey(context.phone, event)) {
    case MenuKey::Up:
    case MenuKey::Down:
        firstShown_ = std::clamp(firstShown_ + (key == MenuKey::Up ? -1 : 1), 0, lastFirst);
        break;
    case MenuKey::Left:
    case MenuKey::Right:
        show(context, maze_ + (key == MenuKey::Left ? -1 : 1));
        break;
    case MenuKey::Select:
    case MenuKey::Back:
        context.open(Page::MainMenu);
        break;
    case MenuKey::None:
        break;
    }
}

std::string_view ScoresScreen::modeName(const Context& context) {
    return context.phone.localised(
        context.pack().nameOf(AssetKind::Mode, context.phone.chosen(AssetKind::Mode)));
}

std::string_view ScoresScreen::mazeName(const Context& context) const {
    return context.phone.localised(context.pack().nameOf(AssetKind::Maze, maze_));
}

int ScoresScreen::overflow(const Context& context) const {
    const Font& font = context.phone.menuFont();
    return font.measure(modeName(context)) + kHeadingGap + font.measure(mazeName(context)) - Canvas::kWidth;
}

Millis ScoresScreen::untilNextEvent(const Context& context) const {
    return marquee_.untilNextEvent(overflow(context));
}

void ScoresScreen::advance(Context& context, Millis elapsed) {
    marquee_.advance(elapsed, overflow(context));
}

void ScoresScreen::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    const Font& font = context.phone.menuFont();
    // Each name has a line of its own under it, so that they read as two.
    const auto drawName = [&](std::string_view name, int x) {
        painter.text(font, name, {x, 0});
        painter.fill({x, kScoresArea.y - 1, font.measure(name), 1});
    };
    const int excess = overflow(context);
    drawName(modeName(context), -marquee_.shift(excess));
    drawName(mazeName(context),
             Canvas::kWidth - font.measure(mazeName(context)) + std::max(excess, 0) - marquee_.shift(excess));

    const auto entries = table_.entries();
    if (entries.empty())
        painter.text(font, context.phone.localised(Lcd::tr("No scores yet")), {Canvas::kWidth / 2, 20},
                     Align::Centre);
    for (int row = 0; row < kScoresShown && firstShown_ + row < int(entries.size()); ++row) {
        const ScoreTable::Entry& entry = entries[firstShown_ + row];
        const int y = kScoresArea.y + row * kScoreRowHeight;
        painter.text(font, NumberText(firstShown_ + row + 1), {10, y}, Align::Right);
        painter.text(font, ".", {12, y});
        painter.text(font, NumberText(entry.score), {54, y}, Align::Right);
        drawLevelGauge(painter, entry.level, {60, y + 7});
    }
    if (entries.size() > kScoresShown)
        drawScrollBar(painter, {81, kScoresArea.y + 1, 3, kScoresArea.height - 1}, firstShown_,
                      int(entries.size()) - kScoresShown + 1);
    drawSoftKey(context.phone, painter, Lcd::tr("Back"));
}

} // namespace brick::snake
