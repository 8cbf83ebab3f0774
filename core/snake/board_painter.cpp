#include "core/snake/board_painter.h"

#include "core/engine/number_text.h"
#include "core/snake/tile_art.h"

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
    return ahead && (ahead == game.food() || game.position().placedFood.contains(*ahead) ||
                     (game.bonus() && game.bonus()->covers(*ahead)));
}

bool showsBonus(const Game& game) {
    if (!game.bonus())
        return false;
    return game.bonus()->life > game.rules().bonusBlink || game.steps() % 2 == 0;
}

int timedFrameOr(int usual, const Sprite& sprite, Millis clock) {
    return sprite.isTimed ? sprite.playheadAt(clock).frame : usual;
}

void drawBonus(const Painter& painter, const PackView& pack, const Game& game, Millis clock) {
    const Bonus& bonus = *game.bonus();
    const Sprite& picture = pack.sprite(bonus.width == 2 ? SpriteRole::Creature : SpriteRole::Packet);
    const int frame = timedFrameOr(bonus.picture, picture, clock);
    if (showsBonus(game))
        painter.sprite(picture, frame, originOf(bonus.cell));

    const Font& digits = pack.font(SpriteRole::DigitFont);
    const NumberText countdown(game.countdown(), 2);
    painter.text(digits, countdown, {kCountdownEnd, 0}, Align::Right);
    // Where a countdown has more than two digits, the picture makes way.
    const int excess = digits.measure(countdown) - digits.measure("00");
    painter.sprite(picture, frame, kCountdownPicture + Point{2 * kCellSize - picture.width - excess, 0});
}

/// What is left to do, and the steps left to do it in.
void drawGoal(const Painter& screen, const PackView& pack, const Game& game) {
    const Painter painter =
        screen.clipped({0, 0, game.bonus() ? kCountdownPicture.x - 1 : Canvas::kWidth, kRuleRow});
    const Goal goal = game.setup().goal;
    const Position& position = game.position();
    int x = 19;
    const auto add = [&](SpriteRole role, auto frame, int count) {
        x = drawCount(painter, pack, role, int(frame), count, {x, 0});
    };
    if (position.isExitOpen) {
        painter.sprite(pack.sprite(SpriteRole::Exit), game.steps() / 2, {x, 1});
        x += 2 * kCellSize;
    } else if (goal.kind == Goal::Kind::Eat) {
        add(SpriteRole::Food, 0, game.leftOfGoal());
    } else if (goal.kind != Goal::Kind::Maze) {
        add(SpriteRole::Icons,
            goal.kind == Goal::Kind::Length  ? Icon::Length
            : goal.kind == Goal::Kind::Score ? Icon::Score
                                             : Icon::Survive,
            game.leftOfGoal());
    } else if (!game.hasRandomFood()) {
        add(SpriteRole::PlacedFood, 0, position.placedFood.size());
    }
    if (!position.keys.isEmpty())
        add(SpriteRole::Key, 0, position.keys.size());
    if (goal.stepLimit > 0)
        add(SpriteRole::Icons, Icon::Clock, std::max(goal.stepLimit - game.moves(), 0));
}

} // namespace

int drawCount(const Painter& painter, const PackView& pack, SpriteRole role, int frame, int count, Point at) {
    const Sprite& picture = pack.sprite(role);
    const Font& digits = pack.font(SpriteRole::DigitFont);
    painter.sprite(picture, frame, {at.x, at.y + digits.height() - picture.height});
    painter.text(digits, NumberText(count), {at.x + picture.width + 1, at.y});
    return at.x + picture.width + digits.measure(NumberText(count)) + 4;
}

void drawTiles(const Painter& painter, const PackView& pack, const Game& game, int frame, Millis clock) {
    forEachTileInSight(game.setup().maze, game.position(), [&](Cell cell, Tile tile, SpriteRole role) {
        // The warning flickers at every step, and the rest keep to half that pace.
        const int usual = role == SpriteRole::ClosingShutter ? frame : frame / 2;
        drawTile(painter, pack, tile, role, timedFrameOr(usual, pack.sprite(role), clock), originOf(cell));
    });
}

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

void drawGame(Canvas& canvas, const PackView& pack, const Game& game, bool showsSnake, int idleFrames,
              Millis clock) {
    const Painter painter(canvas);
    painter.text(pack.font(SpriteRole::DigitFont), NumberText(game.score(), 4), {0, 0});
    painter.fill({0, kRuleRow, Canvas::kWidth, 1});
    drawMaze(painter, pack, game.setup().maze, game.rules().edges);
    if (game.board().hasTiles())
        drawTiles(painter, pack, game, game.steps() + idleFrames, clock);
    if (game.position().countsMoves)
        drawGoal(painter, pack, game);
    const Sprite& foodArt = pack.sprite(SpriteRole::Food);
    if (const auto food = game.food())
        painter.sprite(foodArt, timedFrameOr(game.foodsEaten(), foodArt, clock), originOf(*food));
    if (game.bonus())
        drawBonus(painter, pack, game, clock);
    if (showsSnake)
        drawSnake(painter, pack, game.body(), isMouthOpen(game));
}

Millis untilBoardArtChanges(const PackView& pack, Millis clock) {
    Millis wait = kForever;
    // The roles of a fixed size are those that stand on the board.
    for (int role = int(SpriteRole::Food); role <= int(SpriteRole::Patroller); ++role)
        if (const Sprite& sprite = pack.sprite(SpriteRole(role));
            sprite.isTimed && kSpriteRoles[role].width > 0)
            wait = std::min(wait, sprite.playheadAt(clock).left);
    return wait;
}

void describeGame(Scene& scene, const Game& game) {
    using Slot = Scene::Slot;
    scene.area = kBoardArea;
    scene.cellSize = kCellSize;
    if (game.board().hasTiles())
        forEachTileInSight(
            game.setup().maze, game.position(),
            [&](Cell cell, Tile tile, SpriteRole /*role*/) { scene.marks[cell.index] = markOf(tile); });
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
