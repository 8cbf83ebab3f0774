#pragma once

#include "core/snake/snake_app.h"
#include "core/testcard/test_card.h"

#include <utility>

namespace brick {

/// The App that every port runs: Snake II, and the test card while its menu has asked for that.
class Shell final : public App {
public:
    /// `pack` must be complete, and its bytes must last until the next setPack().
    Shell(Platform& platform, const PackView& pack, snake::Page first = snake::Page::Title);

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override { return front().untilNextEvent(); }
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override { front().draw(canvas); }
    void describe(Scene& scene) const override { front().describe(scene); }
    void suspend() override { front().suspend(); }

    /// Use this rather than snake().setPack(), since the test card reads the pack's font.
    void setPack(const PackView& pack);

    snake::SnakeApp& snake() { return snake_; }
    const snake::SnakeApp& snake() const { return snake_; }

private:
    bool showsTestCard() const { return testCard_ && snake_.page() == snake::Page::TestCard; }
    const App& front() const { return showsTestCard() ? static_cast<const App&>(*testCard_) : snake_; }
    App& front() { return const_cast<App&>(std::as_const(*this).front()); }
    void followMenu();

    Platform& platform_;
    snake::SnakeApp snake_;
    std::optional<testcard::TestCard> testCard_;
};

} // namespace brick
