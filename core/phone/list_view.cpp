#include "core/phone/list_view.h"

#include "core/engine/number_text.h"
#include "core/phone/title_line.h"

namespace brick {
namespace {

constexpr int kLabelMargin = 2;
constexpr int kTickWidth = 7;

void drawTick(const Painter& painter, Point at) {
    for (const int y : {at.y + 2, at.y + 3}) {
        painter.line({at.x, y + 1}, {at.x + 2, y + 3});
        painter.line({at.x + 2, y + 3}, {at.x + kTickWidth - 1, y - 1});
    }
}

/// What is too long for `width` ends in a full stop, after a whole letter.
void drawAbbreviated(const Painter& painter, const Font& font, std::string_view text, Point at, int width) {
    if (font.measure(text) > width) {
        std::size_t length = 0;
        for (std::string_view rest = text; !rest.empty();) {
            const bool isSpace = takeCharacter(rest) == U' ';
            if (font.measure({text.data(), text.size() - rest.size()}) + font.measure(".") >= width)
                break;
            length = isSpace ? length : text.size() - rest.size();
        }
        text = {text.data(), length};
        painter.text(font, ".", {at.x + font.measure(text) + 1, at.y});
    }
    painter.text(font, text, at);
}

bool isTicked(const ListModel& items, int item) {
    return items.ticksCurrent && item == items.current;
}

bool hasDigit(const ListModel& items, int item) {
    return item >= 0 && item < items.size - int(items.lastHasNoDigit) && item + items.firstDigit <= 9;
}

int rowWidth(const ListModel& items) {
    return kListArea.width - (items.pictureWidth > 0 ? items.pictureWidth + 2 : 0);
}

int labelWidth(const ListModel& items, int item) {
    return rowWidth(items) - 2 * kLabelMargin - (isTicked(items, item) ? kTickWidth + 2 : 0);
}

} // namespace

void ListView::moveTo(const ListModel& items, int item) {
    const int size = std::max(items.size, 1);
    cursor_ = (item + size) % size;
    firstShown_ = std::clamp(firstShown_, cursor_ - items.rowsShown + 1, cursor_);
    firstShown_ = std::clamp(firstShown_, 0, std::max(size - items.rowsShown, 0));
    marquee_ = {};
}

MenuKey ListView::handle(Phone& phone, const ListModel& items, KeyEvent event) {
    if (const auto digit = digitOf(event)) {
        if (event.kind != KeyEvent::Kind::Pressed || !hasDigit(items, *digit - items.firstDigit))
            return MenuKey::None;
        moveTo(items, *digit - items.firstDigit);
        event.key = Key::Navi;
    }
    const MenuKey key = readMenuKey(phone, event);
    if (key == MenuKey::Up || key == MenuKey::Down)
        moveTo(items, cursor_ + (key == MenuKey::Up ? -1 : 1));
    return key;
}

int ListView::overflow(const Phone& phone, const ListModel& items) const {
    return phone.menuFont().measure(items.label(cursor_)) - labelWidth(items, cursor_);
}

Millis ListView::untilNextEvent(const Phone& phone, const ListModel& items) const {
    return marquee_.untilNextEvent(overflow(phone, items));
}

void ListView::advance(const Phone& phone, const ListModel& items, Millis elapsed) {
    marquee_.advance(elapsed, overflow(phone, items));
}

void ListView::draw(const Phone& phone, const ListModel& items, const Painter& painter) const {
    for (int item = firstShown_; item < std::min(firstShown_ + items.rowsShown, items.size); ++item) {
        const Rect row{0, kListArea.y + (item - firstShown_) * kRowHeight, rowWidth(items), kRowHeight};
        const Rect place{kLabelMargin, row.y, labelWidth(items, item), row.height};
        if (isTicked(items, item))
            drawTick(painter, {place.right() + 3, row.y});
        items.drawPicture(painter, item, {kListArea.width - items.pictureWidth, row.y});
        const Painter label = painter.clipped(place);
        if (item == cursor_) {
            label.text(phone.menuFont(), items.label(item),
                       {place.x - marquee_.shift(overflow(phone, items)), place.y});
            painter.invert(row);
        } else {
            drawAbbreviated(label, phone.menuFont(), items.label(item), {place.x, place.y}, place.width);
        }
    }
    drawTitleLine(phone, painter, items.title);
    if (hasDigit(items, cursor_))
        painter.text(phone.pack().font(SpriteRole::DigitFont), NumberText(cursor_ + items.firstDigit),
                     {Canvas::kWidth - 1, 0}, Align::Right);
    drawScrollBar(painter, {kListArea.width + 2, kListArea.y, 3, kListArea.height}, cursor_, items.size);
    drawSoftKey(phone, painter, items.current >= 0 ? Lcd::tr("OK") : Lcd::tr("Select"));
}

} // namespace brick
