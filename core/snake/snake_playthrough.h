#pragma once

#include "core/pack/pack_view.h"
#include "core/phone/playthrough.h"
#include "core/snake/game.h"

namespace brick::snake {

/// One game of Snake, for replays.
class SnakePlaythrough final : public Playthrough {
public:
    /// `pack` gives the look, and must outlive it.
    SnakePlaythrough(const PackView& pack, const Game& game) : pack_(pack), game_(game) {}

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override { return game_.isOver() ? kForever : game_.stepTime() - waited_; }
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override;
    void suspend() override { game_.dropWaitingTurns(); }

    Info info() const override;
    Progress progress() const override;
    Record save() const override { return game_.save(); }

    const Game& game() const { return game_; }

private:
    const PackView& pack_;
    Game game_;
    Millis waited_{};
};

} // namespace brick::snake
