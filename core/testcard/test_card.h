#pragma once

#include "core/engine/app.h"
#include "core/engine/language.h"
#include "core/engine/painter.h"
#include "core/engine/platform.h"

namespace brick::testcard {

/// Tries out a port or a new board: keys, shapes, dither, buzzer and motor. It needs only the engine.
///
/// Navi goes to the next sheet and C leaves. On the first sheet, where those two are under test as well,
/// they must be pressed twice running.
class TestCard final : public App {
public:
    TestCard(Platform& platform, const Font& font, const Language& language)
        : platform_(platform), font_(font), language_(language) {}

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override { return untilNextNote_; }
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void suspend() override;

    bool isFinished() const { return isFinished_; }

private:
    enum class Sheet : std::uint8_t { Keys, Shapes, Dither, Buzzer };

    void nextSheet();
    void sound(int pitch);
    void drawKeys(const Painter& painter) const;
    void drawBuzzer(const Painter& painter) const;

    Platform& platform_;
    Font font_;
    Language language_;
    Sheet sheet_ = Sheet::Keys;
    KeySet down_;
    KeySet tried_;
    std::optional<Key> lastKey_;
    Pitch pitch_ = kLowestPitch;
    Millis untilNextNote_ = kForever;
    bool isFinished_ = false;
};

} // namespace brick::testcard
