#include "core/phone/menu_parts.h"

#include "core/engine/number_text.h"

namespace brick {
namespace {

constexpr Millis kMarqueeRest{1000};
constexpr Millis kMarqueeDot{100};

MenuKey menuKeyOf(KeyEvent event) {
    const bool isFresh = event.kind == KeyEvent::Kind::Pressed;
    switch (event.key) {
    case Key::Up:
    case Key::Two:
        return MenuKey::Up;
    case Key::Down:
    case Key::Eight:
        return MenuKey::Down;
    case Key::Four:
        return MenuKey::Left;
    case Key::Six:
        return MenuKey::Right;
    case Key::Navi:
    case Key::Five:
        return isFresh ? MenuKey::Select : MenuKey::None;
    case Key::C:
        return isFresh ? MenuKey::Back : MenuKey::None;
    default:
        return MenuKey::None;
    }
}

Millis marqueePeriod(int overflow) {
    return 2 * kMarqueeRest + overflow * kMarqueeDot;
}

} // namespace

MenuKey readMenuKey(Phone& phone, KeyEvent event) {
    const MenuKey key = menuKeyOf(event);
    if (key != MenuKey::None)
        phone.playEffect(TuneEvent::Click);
    return key;
}

std::optional<int> digitOf(KeyEvent event) {
    const bool isDigit = event.key <= Key::Nine && (event.isTyped || menuKeyOf({event.key}) == MenuKey::None);
    return isDigit ? std::optional(int(event.key)) : std::nullopt;
}

int turnedPage(int page, int last, MenuKey key) {
    if (key == MenuKey::None)
        return page;
    return key == MenuKey::Up || key == MenuKey::Left ? std::max(page - 1, 0) : std::min(page + 1, last);
}

void drawSoftKey(const Phone& phone, const Painter& painter, std::string_view english) {
    phone.softKey = english;
    // The face has a row above its capitals, which so start at y 40.
    painter.text(phone.menuFont(), phone.localised(english), {Canvas::kWidth / 2, 39}, Align::Centre);
}

void drawScrollBar(const Painter& painter, Rect track, int position, int count) {
    constexpr int kThumbHeight = 7;
    painter.fill({track.x, track.y, 1, track.height});
    const int top = track.y + (track.height - kThumbHeight) * position / std::max(count - 1, 1);
    painter.fill({track.x, top, track.width - 1, kThumbHeight});
    painter.fill({track.right(), top + 1, 1, kThumbHeight - 2});
    painter.fill({track.x, top + 1, track.width - 1, kThumbHeight - 2}, kPaper);
}

void drawArrow(const Painter& painter, Point tip, Point way) {
    Point side;
    for (int row = 0; row < 3; ++row, tip = tip - way, side = side + Point{way.y, way.x})
        painter.fill(Rect::spanning(tip - side, tip + side));
}

int Bars::adjusted(int value, MenuKey key) const {
    value +=
        int(key == MenuKey::Up || key == MenuKey::Right) - int(key == MenuKey::Down || key == MenuKey::Left);
    return std::clamp<int>(value, lowest, highest);
}

void Bars::draw(const Phone& phone, const Painter& painter, int value) const {
    constexpr int kLeft = 5;
    constexpr int kFirstTop = 29;
    constexpr int kBottom = 34;
    painter.text(phone.menuFont(), phone.localised(title), {kLeft, 0});
    painter.text(phone.menuFont(), NumberText(value), {Canvas::kWidth - 1 - kLeft, 0}, Align::Right);
    for (int number = 0; number < highest; ++number) {
        const int top = kFirstTop - rise * number;
        const Rect bar{kLeft + spacing * number, top, width, kBottom - top + 1};
        if (number < value)
            painter.fill(bar);
        // The shadow shows where an empty bar stands.
        painter.fill({bar.right() + 2, bar.y + 1, 1, bar.height + 1});
        painter.fill({bar.x + 1, bar.bottom() + 2, bar.width, 1});
    }
    drawSoftKey(phone, painter, Lcd::tr("OK"));
}

Millis Marquee::untilNextEvent(int overflow) const {
    return overflow > 0 ? untilNextBeat(time_, kMarqueeDot) : kForever;
}

void Marquee::advance(Millis elapsed, int overflow) {
    if (overflow > 0)
        time_ = (time_ + elapsed) % marqueePeriod(overflow);
}

int Marquee::shift(int overflow) const {
    return std::clamp((time_ - kMarqueeRest) / kMarqueeDot, 0, std::max(overflow, 0));
}

} // namespace brick
