#pragma once

#include "core/snake/solver/distances.h"

#include <unordered_map>

namespace brick::solver {

/// Why a game cannot be won.
enum class Cause : std::uint8_t {
    None,
    /// The marked keys can be reached only through a door.
    KeyBehindDoor,
    KeyOutOfReach,
    FoodOutOfReach,
    ExitOutOfReach,
    /// From the marked food or key there is no way on to the rest.
    NoWayOn,
    /// The snake is too long to get to the marked food or key and out again.
    TooTight,
    /// The board cannot hold the food or the length that the goal asks for.
    GoalTooHigh,
    /// The marked cell is further away than the limit of steps.
    TooFewSteps,
    /// Every way was tried. The marked cells are what the best of them left undone.
    EveryWayFails
};

struct Obstruction {
    Cause cause = Cause::None;
    CellSet marked{};
};

/// What a game still has to fetch, and how far that is. It guides the search, and proves the plain
/// impossibilities without one.
class Errands {
public:
    /// How to weigh what is left. The search tries several, since none suits every maze.
    struct Taste {
        /// In moves, for each thing still to fetch.
        int perItem = 0;
        /// Also where the doors are only a short cut.
        bool fetchesKeys = false;
    };

    /// `start` has taken no step.
    explicit Errands(const snake::Game& start);

    /// Cause::None proves nothing.
    Obstruction findObstruction() const;
    /// Lower is nearer to a win. None only if `game` can no longer be won.
    std::optional<int> estimate(const snake::Game& game, Taste taste) const;
    /// The food and keys without which there is no win.
    const CellSet& required() const { return required_; }
    /// The food and keys that `game` must still fetch; or, with none, the exits.
    CellSet leftFor(const snake::Game& game) const;

    static std::uint64_t hashOf(const CellSet& cells);

private:
    const Distances& distancesFor(const snake::Game& game) const;
    static int nearest(const Distances& distances, const snake::Game& game, const CellSet& cells);
    CellSet outOfReach(const Distances& distances, const CellSet& cells) const;
    Obstruction findWhatIsOutOfReach() const;
    CellSet findTraps() const;
    bool isGoalTooHigh() const;
    /// The length of the shortest tree that joins `cells` and an exit.
    int treeLength(const CellSet& cells) const;

    snake::Game start_;
    Distances shut_;
    Distances open_;
    CellSet exits_;
    CellSet required_;
    mutable std::unordered_map<std::uint64_t, int> treeLengths_;
};

} // namespace brick::solver
