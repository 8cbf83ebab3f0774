#pragma once

#include "core/snake/autopilot/circuit.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/autopilot/navigator.h"
#include "core/snake/autopilot/survivor.h"

namespace brick::autopilot {

/// Fills the board of any beatable maze, and elsewhere plays for as long as it can. It knows only what the
/// screen shows, and makes only turns that keys can make. One player plays one game, from its start.
class PerfectPlayer {
public:
    /// Takes one step. False, with nothing changed, while `navigator` is still searching.
    bool play(snake::Game& game, Navigator& navigator);

    bool hasGivenUp() const { return survivor_.hasGivenUp() || amongTiles_.hasGivenUp(); }
    /// The route that it means to take from the head on; empty if it is not on one.
    Path route() const { return circuit_ && approach_.isEmpty() ? circuit_->route() : Path(); }

    friend bool operator==(const PerfectPlayer&, const PerfectPlayer&) = default;

private:
    void startCourse(const Course& course, const snake::Game& game);
    Direction choose(const snake::Game& game);

    std::optional<Circuit> circuit_;
    std::optional<Cell> plannedFood_;
    /// The cells still to enter, in reverse order.
    Path approach_;
    Survivor survivor_;
    /// Routes know nothing of tiles.
    DemoSnake amongTiles_;
    snake::Dice dice_{DiceKind::Xorshift, 1};
    bool isHopeless_ = false;
};

} // namespace brick::autopilot
