#include "core/replay/race.h"

#include "core/engine/number_text.h"
#include "core/phone/menu_parts.h"

#include <utility>

namespace brick::replay {
namespace {

bool hasInk(const Canvas& canvas, Rect area) {
    Canvas cleared = canvas;
    Painter(cleared).fill(area, kPaper);
    return cleared != canvas;
}

} // namespace

Race::Race(Shell& shell, Replay rival)
    : shell_(shell), observer_(shell.phone().observer), rival_(std::move(rival)),
      ghost_(rival_, shell.phone().pack()), firstStep_(ghost_.game().progress().steps) {
    shell_.open(snake::Page::MainMenu);
    shell_.phone().observer = this;
    shell_.resume(rival_.start);
}

Race::~Race() {
    shell_.phone().observer = observer_;
}

void Race::handle(KeyEvent event) {
    if (!showsResult())
        return shell_.handle(event);
    const MenuKey key = readMenuKey(shell_.phone(), event);
    if (key != MenuKey::Select && key != MenuKey::Back)
        return;
    shell_.open(snake::Page::MainMenu);
    isOn_ = key == MenuKey::Select;
    hasMovedOn_ = false;
    player_ = {};
    if (isOn_)
        shell_.resume(rival_.start);
}

void Race::follow(const Playthrough& game) {
    hasMovedOn_ = player_.isOver;
    if (hasMovedOn_)
        return;
    isOn_ = isOn_ && game.info().seed == rival_.seed;
    player_ = game.progress();
    if (isOn_)
        ghost_.seek(player_.steps - firstStep_);
}

void Race::began(const Playthrough& game) {
    follow(game);
    if (observer_ != nullptr)
        observer_->began(game);
}

void Race::stepped(const Playthrough& game) {
    follow(game);
    if (observer_ != nullptr)
        observer_->stepped(game);
}

void Race::paused(const Playthrough& game) {
    if (observer_ != nullptr)
        observer_->paused(game);
}

void Race::ended(bool isRanked, const std::optional<Placing>& placing) {
    if (observer_ != nullptr)
        observer_->ended(isRanked, placing);
}

void Race::draw(Canvas& canvas) const {
    if (showsResult())
        return drawResult(canvas);
    shell_.draw(canvas);
    if (!showsBoard())
        return;
    drawScoreToBeat(canvas);
    if (!player_.isOver && player_.steps - firstStep_ <= rival_.steps)
        drawGhost(canvas);
}

void Race::drawGhost(Canvas& canvas) const {
    Canvas ghost;
    Scene theirs;
    Scene ours;
    ghost_.game().draw(ghost);
    ghost_.game().describe(theirs);
    shell_.describe(ours);
    // Every other dot of their snake, behind the player's own snake and food.
    for (int y = 0; y < Canvas::kHeight; ++y)
        for (int x = y % 2; x < Canvas::kWidth; x += 2)
            if (const Point dot{x, y}; ghost.isInk(dot) && theirs.markAt(dot).slot == Scene::Slot::Gradient &&
                                       ours.markAt(dot).slot == Scene::Slot::Ink)
                canvas.set(dot, true);
}

void Race::drawScoreToBeat(Canvas& canvas) const {
    constexpr int kDigits = 4;
    const Painter painter(canvas);
    const Font& font = shell_.phone().pack().font(SpriteRole::DigitFont);
    const NumberText target(rival_.score, kDigits);
    // After the player's own score and a slash.
    const int left = font.measure(NumberText(player_.score, kDigits)) + 2;
    const Rect place{left, 0, font.measure(target) + 5, font.height()};
    // A game that shows something of its own there has it back at the first step.
    if (player_.steps > firstStep_ && hasInk(canvas, place))
        return;
    painter.fill(place, kPaper);
    painter.line({left + 2, 0}, {left, font.height() - 1});
    painter.text(font, target, {left + 4, 0});
}

void Race::drawResult(Canvas& canvas) const {
    const Phone& phone = shell_.phone();
    const Painter painter(canvas);
    std::string_view verdict = Lcd::tr("A draw!");
    if (player_.score != rival_.score)
        verdict = player_.score > rival_.score ? Lcd::tr("You win!") : Lcd::tr("You lose!");
    painter.text(phone.pack().font(SpriteRole::LargeFont), phone.localised(verdict), {Canvas::kWidth / 2, 0},
                 Align::Centre);
    const auto drawRow = [&](std::string_view who, int score, int y) {
        constexpr int kMargin = 10;
        painter.text(phone.menuFont(), phone.localised(who), {kMargin, y});
        painter.text(phone.menuFont(), NumberText(score), {Canvas::kWidth - kMargin, y}, Align::Right);
    };
    drawRow(Lcd::tr("You"), player_.score, 16);
    drawRow(Lcd::tr("Ghost"), rival_.score, 16 + kRowHeight);
    drawSoftKey(phone, painter, Lcd::tr("Again"));
}

} // namespace brick::replay
