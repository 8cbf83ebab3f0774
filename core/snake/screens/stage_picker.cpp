#include "core/snake/screens/stage_picker.h"

#include "core/engine/number_text.h"
#include "core/snake/board_painter.h"

namespace brick::snake {
namespace {

/// Two dots a cell, with a frame.
constexpr Rect kStageMap{1, 17, 2 * kBoardWidth + 4, 2 * kBoardHeight + 4};
constexpr int kFactsLeft = kStageMap.right() + 4;

void drawStageMap(const Painter& painter, const Maze& maze) {
    const auto cornerOf = [](Cell cell) {
        return Point{kStageMap.x + 2 + 2 * cell.x(), kStageMap.y + 2 + 2 * cell.y()};
    };
    maze.walls.forEach([&](Cell wall) { painter.fill({cornerOf(wall).x, cornerOf(wall).y, 2, 2}); });
    maze.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        painter.fill({cornerOf(cell).x, cornerOf(cell).y, 1, 1});
    });
}

/// Where a pack's own stars are too large for the room, its small icons stand in.
void drawStageStars(const Painter& painter, const PackView& pack, int earned) {
    constexpr int kPitch = 12;
    const Sprite& stars = pack.sprite(SpriteRole::Stars);
    const bool fits = stars.width < kPitch && stars.height <= kPitch;
    for (int star = 0; star < kMostStars; ++star) {
        const Point at{kFactsLeft + kPitch * star, kStageMap.y + 1};
        if (fits)
            painter.sprite(stars, int(star < earned), at);
        else
            painter.sprite(pack.sprite(SpriteRole::Icons), int(star < earned ? Icon::Star : Icon::NoStar),
                           at + Point{3, 3});
    }
}

} // namespace

StagePicker::StagePicker(Context& context, bool keepsPlace) {
    const CampaignProgress progress = context.progress();
    frontier_ = progress.frontier();
    lives_ = progress.lives();
    for (int place = 0; place < frontier_; ++place)
        totalStars_ += progress.best(place).stars;
    moveTo(context, std::min(keepsPlace ? context.stage.place : frontier_, progress.size() - 1));
}

void StagePicker::moveTo(Context& context, int place) {
    const CampaignProgress progress = context.progress();
    const int size = std::max(progress.size(), 1);
    place = context.stage.place = (place + size) % size;
    best_ = progress.best(place);
    isOpen_ = (place <= frontier_ || context.isPreview) && progress.setup(place);
    marquee_ = {};
}

void StagePicker::handle(Context& context, KeyEvent event) {
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Back)
        context.open(context.pack().count(AssetKind::Campaign) > 1 ? Page::Campaigns : Page::MainMenu);
    else if (key == MenuKey::Select && isOpen_)
        context.open(Page::NewStage);
    else if (key != MenuKey::Select && key != MenuKey::None)
        moveTo(context, context.stage.place + (key == MenuKey::Up || key == MenuKey::Left ? -1 : 1));
}

std::string_view StagePicker::name(const Context& context) {
    return context.phone.localised(context.progress().campaign().stages[context.stage.place]);
}

int StagePicker::overflow(const Context& context) {
    return context.phone.menuFont().measure(name(context)) - Canvas::kWidth;
}

void StagePicker::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    const PackView& pack = context.pack();
    const CampaignProgress progress = context.progress();
    const Font& digits = pack.font(SpriteRole::DigitFont);
    const Sprite& icons = pack.sprite(SpriteRole::Icons);

    const NumberText number(std::min(context.stage.place + 1, progress.size()));
    painter.text(digits, number, {0, 0});
    painter.text(digits, "/", {digits.measure(number) + 1, 0});
    painter.text(digits, NumberText(progress.size()), {digits.measure(number) + digits.measure("/") + 2, 0});
    drawCount(painter, pack, SpriteRole::Icons, int(Icon::Star), totalStars_, {36, 0});
    if (lives_ > 0)
        drawCount(painter, pack, SpriteRole::Icons, int(Icon::Life), lives_, {Canvas::kWidth - 9, 0});

    const int excess = overflow(context);
    painter.text(context.phone.menuFont(), name(context),
                 {excess > 0 ? -marquee_.shift(excess) : -excess / 2, 6});
    painter.rect(kStageMap, Style::Outlined);
    drawArrow(painter, {1, 43}, {-1, 0});
    drawArrow(painter, {Canvas::kWidth - 2, 43}, {1, 0});

    if (const auto setup = progress.setup(context.stage.place); setup && isOpen_) {
        drawStageMap(painter, setup->maze);
    } else {
        const Point middle{kStageMap.x + kStageMap.width / 2, kStageMap.y + kStageMap.height / 2};
        painter.fill({kStageMap.x + 2, kStageMap.y + 2, kStageMap.width - 4, kStageMap.height - 4}, kInk / 4);
        painter.fill({middle.x - 5, middle.y - 5, 11, 10}, kPaper);
        painter.sprite(icons, int(Icon::Lock), middle - Point{2, 3});
    }
    drawStageStars(painter, pack, best_.stars);
    if (best_.moves > 0)
        drawCount(painter, pack, SpriteRole::Icons, int(Icon::Clock), best_.moves,
                  {kFactsLeft + 10, kStageMap.y + 15});
    drawSoftKey(context.phone, painter,
                !isOpen_          ? Lcd::tr("Locked")
                : best_.isCleared ? Lcd::tr("Play again")
                                  : Lcd::tr("Play"));
}

} // namespace brick::snake
