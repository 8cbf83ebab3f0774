#pragma once

#include "core/engine/app.h"
#include "core/engine/painter.h"
#include "core/engine/platform.h"

namespace example {

using namespace brick;

/// An App: 2, 4, 6 and 8 move a blinking pen, and C wipes the screen.
class Sketch final : public App {
public:
    explicit Sketch(Platform& platform) : platform_(platform) {}

    void handle(KeyEvent event) override {
        if (event.kind == KeyEvent::Kind::Released)
            return;
        if (event.key == Key::C) {
            drawing_ = {};
            platform_.play({.pitch = 81, .length = Millis(50)});
        }
        const Point from = pen_;
        pen_.x += event.key == Key::Six ? kStride : event.key == Key::Four ? -kStride : 0;
        pen_.y += event.key == Key::Eight ? kStride : event.key == Key::Two ? -kStride : 0;
        if (pen_ != from)
            Painter(drawing_).line(from, pen_);
    }

    Millis untilNextEvent() const override { return untilNextBeat(time_, kBlink); }
    void advance(Millis elapsed) override { time_ = (time_ + elapsed) % (2 * kBlink); }

    void draw(Canvas& canvas) const override {
        canvas = drawing_;
        if (time_ < kBlink)
            Painter(canvas).oval({pen_.x - 2, pen_.y - 2, 5, 5}, Style::Filled);
    }

private:
    static constexpr int kStride = 4;
    static constexpr Millis kBlink{400};

    Platform& platform_;
    Canvas drawing_;
    Point pen_{4, 4};
    Millis time_{};
};

} // namespace example
