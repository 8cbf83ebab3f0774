#include "core/testcard/test_card.h"

#include "core/engine/number_text.h"
#include "core/phone/menu_parts.h"

#include <utility>

namespace brick::testcard {
namespace {

constexpr Millis kScaleNote{120};

void drawShapes(const Painter& painter) {
    painter.rect(Canvas::kBounds, Style::Outlined);
    for (const Style style : {Style::Outlined, Style::Filled}) {
        const int top = style == Style::Outlined ? 3 : 25;
        const Brush brush = style == Style::Outlined ? Brush(kInk) : Brush({0, top}, 8, {0, top + 16}, kInk);
        const auto at = [top](int x, int y) { return Point{x, top + y}; };
        painter.rect({3, top, 10, 20}, style, brush);
        painter.oval({15, top, 15, 20}, style, brush);
        painter.triangle({at(31, 19), at(38, 0), at(45, 19)}, style, brush);
        painter.strip(std::array{at(46, 0), at(48, 19), at(53, 0), at(55, 19), at(60, 0)}, style, brush);
        painter.fan(std::array{at(63, 19), at(63, 0), at(72, 2), at(78, 9), at(80, 19)}, style, brush);
    }
}

void drawDither(const Painter& painter) {
    constexpr int kSwatches = 7;
    constexpr int kSwatchWidth = Canvas::kWidth / kSwatches;
    painter.fill({0, 0, Canvas::kWidth, 15}, Brush({9, 0}, kPaper, {9 + kInk, 0}, kInk));
    for (int swatch = 0; swatch < kSwatches; ++swatch)
        painter.fill({swatch * kSwatchWidth, 17, kSwatchWidth - 1, 14}, Shade(8 * (swatch + 1)));
    painter.fill({0, 33, Canvas::kWidth, 15}, Brush({8, 33}, kInk, {75, 47}, kPaper));
}

} // namespace

void TestCard::handle(KeyEvent event) {
    using Kind = KeyEvent::Kind;
    const bool isFresh = event.kind == Kind::Pressed;
    if (event.kind != Kind::Held)
        down_.set(event.key, isFresh);
    if (event.kind == Kind::Released)
        return;
    if (isFresh && sheet_ == Sheet::Keys) {
        phone_.platform.play({Pitch(84 + int(event.key)), Millis(30)});
        tried_.set(event.key, true);
        if (std::exchange(lastKey_, event.key) != event.key)
            return;
    }

    if (event.key == Key::C) {
        suspend();
        if (isFresh)
            phone_.frontApp.reset();
    } else if (event.key == Key::Navi) {
        if (isFresh)
            nextSheet();
    } else if (sheet_ == Sheet::Buzzer) {
        const bool lowers = event.key == Key::Down || event.key == Key::Four || event.key == Key::Eight;
        untilNextNote_ = kForever;
        sound(pitch_ + (lowers ? -1 : 1));
    }
}

void TestCard::nextSheet() {
    lastKey_.reset();
    suspend();
    sheet_ = sheet_ == Sheet::Buzzer ? Sheet::Keys : Sheet(int(sheet_) + 1);
    if (sheet_ == Sheet::Buzzer) {
        phone_.platform.vibrate(Millis(200));
        untilNextNote_ = kScaleNote;
        sound(kLowestPitch);
    }
}

void TestCard::sound(int pitch) {
    pitch_ = std::clamp<int>(pitch, kLowestPitch, kHighestPitch);
    phone_.platform.play({pitch_, kScaleNote});
}

void TestCard::advance(Millis elapsed) {
    if (untilNextNote_ == kForever || (untilNextNote_ -= elapsed) > Millis::zero())
        return;
    sound(pitch_ + 1);
    untilNextNote_ = pitch_ < kHighestPitch ? kScaleNote : kForever;
}

void TestCard::suspend() {
    if (untilNextNote_ != kForever)
        phone_.platform.play({});
    untilNextNote_ = kForever;
}

void TestCard::drawKeys(const Painter& painter) const {
    using enum Key;
    // As the handheld's matrix is wired.
    constexpr std::array kMatrix{One,   Two,   Three, C,  Four, Five, Six,  Navi,
                                 Seven, Eight, Nine,  Up, Star, Zero, Hash, Down};
    for (int index = 0; index < kKeyCount; ++index) {
        const Key key = kMatrix[index];
        const Rect box{21 * (index % 4), 10 * (index / 4), 20, 9};
        const int middle = box.x + box.width / 2;
        if (key == Up || key == Down) {
            const int tip = box.y + (key == Up ? 2 : 6);
            const int base = box.y + (key == Up ? 6 : 2);
            painter.triangle({Point{middle, tip}, {middle - 4, base}, {middle + 4, base}}, Style::Filled);
        } else if (key == Navi) {
            painter.fill({middle - 5, box.y + 3, 11, 2});
        } else {
            painter.text(phone_.menuFont(), key == C ? "C" : nameOf(key), {middle, box.y}, Align::Centre);
        }
        if (down_.contains(key))
            painter.invert(box);
        else if (tried_.contains(key))
            painter.rect(box, Style::Outlined);
    }
    drawSoftKey(phone_, painter, Lcd::tr("Navi ×2: more"));
}

void TestCard::drawBuzzer(const Painter& painter) const {
    constexpr int kLeft = (Canvas::kWidth - (kHighestPitch - kLowestPitch + 1)) / 2;
    painter.text(phone_.menuFont(), NumberText(int(millihertzOf(pitch_) + 500) / 1000), {28, 1},
                 Align::Right);
    painter.text(phone_.menuFont(), "Hz", {32, 1});
    for (int step = 0; step <= kHighestPitch - kLowestPitch; ++step) {
        const int height = kLowestPitch + step <= pitch_ ? 4 + step / 3 : step % 12 == 0 ? 3 : 1;
        painter.fill({kLeft + step, 37 - height, 1, height});
    }
    drawSoftKey(phone_, painter, Lcd::tr("More"));
}

void TestCard::draw(Canvas& canvas) const {
    const Painter painter(canvas);
    switch (sheet_) {
    case Sheet::Keys:
        return drawKeys(painter);
    case Sheet::Shapes:
        return drawShapes(painter);
    case Sheet::Dither:
        return drawDither(painter);
    case Sheet::Buzzer:
        return drawBuzzer(painter);
    }
}

} // namespace brick::testcard
