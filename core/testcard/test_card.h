#pragma once

#include "core/engine/painter.h"
#include "core/phone/phone.h"

namespace brick::testcard {

/// Tries out a port or a new board: keys, shapes, dither, buzzer and motor.
///
/// Navi goes to the next sheet and C leaves. On the first sheet, where those two are under test as well,
/// they must be pressed twice running.
class TestCard final : public App {
public:
    static constexpr std::string_view kName = Lcd::tr("Test card");

    explicit TestCard(Phone& phone) : phone_(phone) {}

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override { return untilNextNote_; }
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void suspend() override;

private:
    enum class Sheet : std::uint8_t { Keys, Shapes, Dither, Buzzer };

    void nextSheet();
    void sound(int pitch);
    void drawKeys(const Painter& painter) const;
    void drawBuzzer(const Painter& painter) const;

    Phone& phone_;
    Sheet sheet_ = Sheet::Keys;
    KeySet down_;
    KeySet tried_;
    std::optional<Key> lastKey_;
    Pitch pitch_ = kLowestPitch;
    Millis untilNextNote_ = kForever;
};

} // namespace brick::testcard
