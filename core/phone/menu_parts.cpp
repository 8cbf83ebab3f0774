#include "core/phone/menu_parts.h"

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

void drawSoftKey(const Phone& phone, const Painter& painter, std::string_view english) {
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
