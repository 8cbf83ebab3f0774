#include "core/snake/screens/stage_screens.h"

#include "core/engine/number_text.h"
#include "core/snake/board_painter.h"

namespace brick::snake {
namespace {

constexpr int kCardHeight = 4 * kRowHeight;
constexpr Millis kCardFrame{300};
constexpr Millis kStarPause{280};

} // namespace

CardView cardOf(const Context& context, Page page) {
    if (page == Page::OutOfLives)
        return {Lcd::tr("Out of lives!\nFor a hint, press 0 before you move.")};
    if (page == Page::Ending) {
        const CardView ending = context.progress().campaign().ending;
        return ending.isEmpty() ? CardView{Lcd::tr("The end.\nWell played!")} : ending;
    }
    const StageView stage = context.progress().stage(context.stage.place);
    return page == Page::CardBefore ? stage.before : stage.after;
}

Page pageAfterCard(Page page) {
    if (page == Page::CardBefore)
        return Page::StageStart;
    return page == Page::CardAfter ? Page::NextStage : Page::Stages;
}

Sprite CardScreen::picture(const Context& context) const {
    const auto index = context.pack().find(AssetKind::Sprite, cardOf(context, page_).picture);
    return index ? context.pack().spriteAsset(*index).art.sprite : Sprite();
}

int CardScreen::layOut(const Context& context, auto visit) const {
    const Font& font = context.phone.menuFont();
    std::string_view text = context.phone.localised(cardOf(context, page_).text);
    const Sprite art = picture(context);
    // A short card stands in the middle.
    int y = art.isNull() ? std::max(kCardHeight - kRowHeight * font.countLines(text, Canvas::kWidth), 0) / 2
                         : std::max<int>(art.height, kRowHeight);
    int screenful = 0;
    for (; !text.empty(); y += kRowHeight) {
        if (y + kRowHeight > kCardHeight) {
            ++screenful;
            y = 0;
        }
        visit(screenful, y, font.takeLine(text, Canvas::kWidth));
    }
    return screenful + 1;
}

void CardScreen::handle(Context& context, KeyEvent event) {
    const int last = layOut(context, [](int, int, std::string_view) {}) - 1;
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Back)
        context.open(Page::Stages);
    else if (key == MenuKey::Select && shown_ >= last)
        context.open(pageAfterCard(page_));
    else
        shown_ = turnedPage(shown_, last, key);
}

Millis CardScreen::untilNextEvent(const Context& context) const {
    const bool moves =
        shown_ == 0 && picture(context).frameCount > 1 && !context.phone.platform.traits().reducesMotion;
    return moves ? picture(context).playheadAt(time_, kCardFrame).left : kForever;
}

void CardScreen::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    if (const Sprite art = picture(context); shown_ == 0 && !art.isNull())
        painter.sprite(art, untilNextEvent(context) == kForever ? 0 : art.playheadAt(time_, kCardFrame).frame,
                       {(Canvas::kWidth - art.width) / 2, std::max(kRowHeight - art.height, 0) / 2});
    const int screenfuls = layOut(context, [&](int screenful, int y, std::string_view line) {
        if (screenful == shown_)
            painter.text(context.phone.menuFont(), line, {Canvas::kWidth / 2, y - 1}, Align::Centre);
    });
    drawSoftKey(context.phone, painter, shown_ + 1 < screenfuls ? Lcd::tr("More") : Lcd::tr("OK"));
    // It must not read as the card's last line.
    painter.invert({0, kCardHeight - 1, Canvas::kWidth, Canvas::kHeight - kCardHeight + 1});
}

StageClearScreen::StageClearScreen(const Context& context)
    : par_(parOf(context.match.game.setup(), context.progress().stage(context.stage.place).solution)) {}

void StageClearScreen::handle(Context& context, KeyEvent event) {
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Select || key == MenuKey::Back)
        context.open(key == MenuKey::Select ? Page::CardAfter : Page::Stages);
}

Millis StageClearScreen::untilNextEvent(const Context& context) const {
    return time_ < context.stars * kStarPause ? untilNextBeat(time_, kStarPause) : kForever;
}

void StageClearScreen::advance(Context& context, Millis elapsed) {
    const int before = time_ / kStarPause;
    time_ = std::min(time_ + elapsed, context.stars * kStarPause);
    if (time_ / kStarPause > before)
        context.phone.playEffect(TuneEvent::Confirm);
}

void StageClearScreen::draw(const Context& context, Canvas& canvas) const {
    constexpr int kMiddle = Canvas::kWidth / 2;
    const Painter painter(canvas);
    const Font& font = context.phone.menuFont();
    const Sprite& stars = context.pack().sprite(SpriteRole::Stars);
    painter.text(
        font,
        context.phone.localised(context.stars > 0 ? Lcd::tr("Stage clear!") : Lcd::tr("Clear, with help")),
        {kMiddle, 0}, Align::Centre);
    for (int star = 0; star < kMostStars; ++star)
        painter.sprite(stars, star < time_ / kStarPause ? 1 : 0,
                       {kMiddle - stars.width / 2 + (star - 1) * (stars.width + 4), star == 1 ? 11 : 13});

    const NumberText moves(context.match.game.moves());
    const int left = par_ ? 2 : kMiddle - font.measure(moves) / 2 - 4;
    painter.sprite(context.pack().sprite(SpriteRole::Icons), int(Icon::Clock), {left, 29});
    painter.text(font, moves, {left + 7, 27});
    if (par_) {
        const NumberText par(*par_);
        painter.text(font, par, {Canvas::kWidth - 3, 27}, Align::Right);
        painter.text(font, context.phone.localised(Lcd::tr("Par")),
                     {Canvas::kWidth - 7 - font.measure(par), 27}, Align::Right);
    }
    drawSoftKey(context.phone, painter, Lcd::tr("Next"));
}

} // namespace brick::snake
