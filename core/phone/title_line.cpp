#include "core/phone/title_line.h"

#include "core/engine/small_font.h"

namespace brick {
namespace {

constexpr int kGaugeWidth = 12;

/// A letter of Latin-1 without its accent. Any other character stays as it is.
char32_t withoutAccent(char32_t character) {
    constexpr std::string_view kFromC0 = "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPS";
    if (character == U'¡' || character == U'¿')
        return U' ';
    return character >= 0xc0 && character <= 0xff ? char32_t(kFromC0[character % kFromC0.size()]) : character;
}

/// Goes through the letters that fit in `room`, and gives their width. They are drawn if there is a painter.
int layOutCaption(const Painter* painter, std::string_view text, Point at, int room = 1 << 16) {
    const Font font = smallFont();
    int x = 0;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        const int frame = font.frameOf(withoutAccent(character));
        const int width = font.glyphs[frame].width;
        if (x + width > room)
            break;
        const Point corner{at.x + x, at.y};
        x += width + 1;
        if (painter == nullptr)
            continue;
        if (character != U'ñ' && character != U'Ñ') {
            painter->sprite(font.sprite, frame, corner);
            continue;
        }
        // It is a letter of its own, so it gets a bar over a shorter N.
        painter->fill({corner.x, corner.y, width, 1});
        painter->clipped({corner.x, corner.y + 2, width, 3}).sprite(font.sprite, frame, corner + Point{0, 1});
    }
    return std::max(x - 1, 0);
}

void drawGauge(const Painter& painter, Battery battery, Point at, int height) {
    constexpr int kFull = kGaugeWidth - 5;
    painter.rect({at.x, at.y, kGaugeWidth - 1, height}, Style::Outlined);
    painter.fill({at.x + kGaugeWidth - 1, at.y + 1, 1, height - 2});
    if (battery.state != Battery::State::Low)
        painter.fill(
            {at.x + 2, at.y + 2, std::clamp((battery.percent * kFull + 50) / 100, 1, kFull), height - 4});
}

} // namespace

int measureCaption(std::string_view text) {
    return layOutCaption(nullptr, text, {});
}

void drawCaption(const Painter& painter, std::string_view text, Point at, Align align) {
    if (align != Align::Left)
        at.x -= align == Align::Right ? measureCaption(text) - 1 : measureCaption(text) / 2;
    layOutCaption(&painter, text, at);
}

void drawTitleLine(const Phone& phone, const Painter& painter, std::string_view title) {
    constexpr int kEnd = Canvas::kWidth - 6;
    const Battery::State state = phone.battery.state;
    int left = 0;
    if (state != Battery::State::None) {
        drawGauge(painter, phone.battery, {}, 6);
        left = kGaugeWidth + 3;
    }
    if (state == Battery::State::Low) {
        drawCaption(painter, "!", {left - 1, 0});
        left += 3;
    } else if (state == Battery::State::Charging) {
        // A flash of lightning.
        for (const Point top : {Point{left, 0}, Point{left + 1, 3}})
            painter.line(top, top + Point{-2, 2});
        painter.fill({left - 2, 2, 3, 1});
        painter.fill({left - 1, 3, 3, 1});
        left += 4;
    }
    const int width = layOutCaption(nullptr, title, {}, kEnd - left);
    layOutCaption(&painter, title, {std::clamp((Canvas::kWidth - width) / 2, left, kEnd - width), 0}, width);
}

std::string_view mainMenuTitle(const Phone& phone) {
    std::string_view rest = phone.pack().name();
    bool isWritable = !rest.empty();
    while (isWritable && !rest.empty())
        isWritable = smallFont().has(withoutAccent(takeCharacter(rest)));
    return isWritable ? phone.pack().name() : phone.localised(Lcd::tr("Menu"));
}

void drawBatteryWarning(const Phone& phone, const Painter& painter) {
    constexpr Rect kBand{0, 0, Canvas::kWidth, 7};
    const std::string_view warning = phone.localised(Lcd::tr("Battery low"));
    const int left = (Canvas::kWidth - kGaugeWidth - 3 - measureCaption(warning)) / 2;
    painter.fill(kBand, kPaper);
    drawGauge(painter, phone.battery, {left, 1}, 5);
    drawCaption(painter, warning, {left + kGaugeWidth + 3, 1});
    painter.invert(kBand);
}

} // namespace brick
