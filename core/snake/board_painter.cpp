#include "core/snake/board_painter.h"

#include "core/engine/number_text.h"

namespace brick::snake {
namespace {

constexpr Rect kBoardFrame{0, 8, Canvas::kWidth, 40};
constexpr int kRuleRow = 6;
constexpr Point kCountdownPicture{66, 1};
/// The last column of the countdown's units digit.
constexpr int kCountdownEnd = 81;

void drawDeadlyEdges(const Painter& painter, const Sprite& edge) {
    const Painter inside = painter.clipped(kBoardFrame);
    for (int x = kBoardArea.x; x < kBoardArea.right(); x += kCellSize) {
        inside.sprite(edge, int(Direction::Down), {x, kBoardArea.y - kCellSize});
        inside.sprite(edge, int(Direction::Up), {x, kBoardArea.bottom() + 1});
    }
    for (int y = kBoardArea.y; y < kBoardArea.bottom(); y += kCellSize) {
        inside.sprite(edge, int(Direction::Right), {kBoardArea.x - kCellSize, y});
        inside.sprite(edge, int(Direction::Left), {kBoardArea.right() + 1, y});
    }
}

bool isMouthOpen(const Game& game) {
    const auto ahead = game.board().step(game.body().head(), game.body().facing());
    return ahead && (ahead == game.food() || (game.bonus() && game.bonus()->covers(*ahead)));
}

bool showsBonus(const Game& game) {
    if (!game.bonus())
        return false;
    return game.bonus()->life > game.rules().bonusBlink || game.steps() % 2 == 0;
}

void drawBonus(const Painter& painter, const PackView& pack, const Game& game) {
    const Bonus& bonus = *game.bonus();
    const Sprite& picture = pack.sprite(bonus.width == 2 ? SpriteRole::Creature : SpriteRole::Packet);
    if (showsBonus(game))
        painter.sprite(picture, bonus.picture, originOf(bonus.cell));

    const Font& digits = pack.font(SpriteRole::DigitFont);
    const NumberText countdown(game.countdown(), 2);
    painter.text(digits, countdown, {kCountdownEnd, 0}, Align::Right);
    // Where a countdown has more than two digits, the picture makes way.
    const int excess = digits.measure(countdown) - digits.measure("00");
    painter.sprite(picture, bonus.picture,
                   kCountdownPicture + Point{2 * kCellSize - picture.width - excess, 0});
}

} // namespace

void drawMaze(const Painter& painter, const PackView& pack, const Maze& maze, Edges edges) {
    painter.rect(kBoardFrame, Style::Outlined);
    if (edges == Edges::Deadly)
        drawDeadlyEdges(painter, pack.sprite(SpriteRole::DeadlyEdge));
    const Sprite& post = pack.sprite(SpriteRole::WallPost);
    const Sprite& arm = pack.sprite(SpriteRole::WallArm);
    maze.walls.forEach([&](Cell wall) {
        const Point origin = originOf(wall);
        painter.sprite(post, wall.index, origin);
        for (const Direction side : kDirections)
            if (const auto next = neighbour(wall, side); next && maze.walls.contains(*next))
                painter.sprite(arm, int(side), origin);
    });
}

void drawSnake(const Painter& painter, const PackView& pack, const Body& body, bool isMouthOpen) {
    body.forEach([&](const Body::Segment& segment) {
        SpriteRole role = segment.isFat ? SpriteRole::FatBody : SpriteRole::Body;
        Direction frame = segment.out;
        if (segment.cell == body.head()) {
            role = isMouthOpen ? SpriteRole::OpenHead : SpriteRole::Head;
        } else if (segment.number == 0) {
            role = SpriteRole::Tail;
        } else if (segment.in != segment.out) {
            role = segment.isFat ? SpriteRole::FatCorner : SpriteRole::Corner;
            const Direction back = opposite(segment.in);
            frame = clockwise(back) == segment.out ? back : segment.out;
        }
        painter.sprite(pack.sprite(role), int(frame), originOf(segment.cell));
    });
}

void drawGame(Canvas& canvas, const PackView& pack, const Game& game, bool showsSnake) {
    const Painter painter(canvas);
    painter.text(pack.font(SpriteRole::DigitFont), NumberText(game.score(), 4), {0, 0});
    painter.fill({0, kRuleRow, Canvas::kWidth, 1});
    drawMaze(painter, pack, game.setup().maze, game.rules().edges);
    if (const auto food = game.food())
        painter.sprite(pack.sprite(SpriteRole::Food), game.foodsEaten(), originOf(*food));
    if (game.bonus())
        drawBonus(painter, pack, game);
    if (showsSnake)
        drawSnake(painter, pack, game.body(), isMouthOpen(game));
}

void describeGame(Scene& scene, const Game& game) {
    using Slot = Scene::Slot;
    scene.area = kBoardArea;
    scene.cellSize = kCellSize;
    if (const auto food = game.food())
        scene.marks[food->index] = {Slot::Accent};
    if (showsBonus(game))
        std::fill_n(&scene.marks[game.bonus()->cell.index], game.bonus()->width,
                    Scene::Mark{Slot::SecondAccent});
    const int last = std::max(game.body().length() - 1, 1);
    game.body().forEach([&](const Body::Segment& segment) {
        const int fromHead = game.body().length() - 1 - segment.number;
        scene.marks[segment.cell.index] = {Slot::Gradient, std::uint8_t(255 * fromHead / last)};
    });
    if (game.meal() != Game::Meal::None)
        scene.burstCell = game.body().head().index;
}

} // namespace brick::snake
