#include "core/snake/solver/solution.h"

#include "core/snake/autopilot/perfect_player.h"
#include "core/snake/solver/autoplay.h"
#include "core/snake/solver/beam_search.h"
#include "core/snake/solver/maze_navigator.h"
#include "core/snake/solver/tight_spots.h"
#include "core/snake/stage_setup.h"

#include <cmath>

namespace brick::solver {
namespace {

constexpr int kNarrowestBeam = 24;
/// Up to this width the search goes on after a win, for a better par.
constexpr int kPolishingBeam = 96;
/// It bounds the memory, to some 100 MB.
constexpr int kWidestBeam = 24'576;
constexpr int kSeedsTried = 20;

/// The perfect player's keys, if it fills the board.
std::optional<std::string> keysThatFill(snake::Game game, const Budget& budget) {
    // It leaves time for the search, which can settle small boards.
    const Budget half(kSolveTime / 2, [&] { return budget.isSpent(); });
    MazeNavigator navigator([&] { return half.isSpent(); });
    std::string keys;
    for (autopilot::PerfectPlayer player; !game.isOver() && !player.hasGivenUp() && !half.isSpent();
         keys += '.') {
        const Direction heading = game.heading();
        player.play(game, navigator);
        if (game.heading() != heading)
            keys += keyFor(game.heading());
    }
    return snake::parOf(game.setup(), keys, game.setup().seed) ? std::optional(keys) : std::nullopt;
}

bool isForPerfectPlayer(const snake::Setup& setup) {
    return setup.isOpenEnded() && !setup.maze.hasTiles();
}

/// Plays `keys` to find the path and the difficulty.
Solution solvedBy(snake::Game game, const std::string& keys) {
    Solution solution{.outcome = Outcome::Solved, .keys = keys};
    const bool survives = game.setup().goal.kind == Goal::Kind::Survive;
    double effort = 0;
    int sinceTurn = kCellCount;
    for (std::string_view rest = keys; !game.isOver();) {
        const snake::Position before = game.position();
        const Direction ahead = before.body.facing();
        if (!playStep(game, rest))
            break;
        if (game.state() == snake::Game::State::Blocked)
            continue;
        const Cell head = game.body().head();
        solution.moves.emplace_back(game.heading(), head);

        double work = 0.03;
        ++sinceTurn;
        // To survive, a player may pick an easier way than the solver did.
        if (game.heading() != ahead && !survives) {
            work += (before.cellAhead(ahead) ? 0.05 : 0.3) + (sinceTurn <= 1 ? 0.15 : 0);
            sinceTurn = 0;
        }
        work += isShutter(game.board().tileAt(head)) ? 1.2 : 0;
        work += game.board().adjoining(before.body.head(), game.heading()) != head ? 0.7 : 0;
        for (const auto& patroller : game.position().patrols.all())
            work += std::abs(patroller.cell.x() - head.x()) + std::abs(patroller.cell.y() - head.y()) <= 2
                        ? (survives ? 0.05 : 0.2)
                        : 0;
        constexpr double kEasyStepMs = 300;
        effort += work * kEasyStepMs / game.stepTime().count();
    }
    if (const int limit = game.setup().goal.stepLimit; limit > 0)
        effort *= 1 + double(solution.par()) / limit / 2;
    solution.difficulty = std::clamp(int(std::lround(2.6 * std::sqrt(effort) - 2)), 1, kHardest);
    return solution;
}

} // namespace

Solution solve(const snake::Setup& setup, const Budget& budget) {
    const snake::Game start(setup);
    if (start.isOver())
        return solvedBy(start, {});
    const Errands errands(start);
    if (const Obstruction found = errands.findObstruction(); found.cause != Cause::None)
        return {.outcome = Outcome::Impossible, .obstruction = found};
    if (isForPerfectPlayer(setup))
        if (const auto keys = keysThatFill(start, budget))
            return solvedBy(start, *keys);

    Solution best;
    constexpr std::array<Errands::Taste, 3> kTastes{{{12, false}, {4, true}, {40, true}}};
    for (int width = kNarrowestBeam, pass = 0; width <= kWidestBeam && !budget.isSpent();
         width *= 2, ++pass) {
        const auto result = BeamSearch{width, kTastes[pass % kTastes.size()]}.run(start, errands, budget);
        if (result.keys) {
            Solution found = solvedBy(start, *result.keys);
            found.isShortest = result.isExhaustive;
            if (!best.isSolved() || found.par() <= best.par())
                best = found;
        } else if (result.isExhaustive) {
            return {.outcome = Outcome::Impossible, .obstruction = {Cause::EveryWayFails, result.undone}};
        }
        // It costs more than the narrow beams, which settle most games.
        if (!best.isSolved() && width == kPolishingBeam)
            if (const CellSet tight = findTightSpots(start, errands.required(), budget); !tight.isEmpty())
                return {.outcome = Outcome::Impossible, .obstruction = {Cause::TooTight, tight}};
        if (best.isSolved() && (best.isShortest || width >= kPolishingBeam))
            break;
    }
    return best;
}

void trySeeds(Solution& solution, snake::Setup setup, const Budget& budget) {
    if (!solution.isSolved() || !snake::Game(setup).hasRandomFood() ||
        snake::Game(setup).position().isExitOpen)
        return;
    const std::uint32_t first = setup.seed;
    for (solution.seeds = solution.seedsWon = 1; solution.seeds < kSeedsTried; ++solution.seeds) {
        setup.seed = seedOfGame(first, solution.seeds);
        const snake::Game start(setup);
        const bool isWon = isForPerfectPlayer(setup) ? keysThatFill(start, budget).has_value()
                                                     : BeamSearch{2 * kNarrowestBeam, {12, true}}
                                                           .run(start, Errands(start), budget)
                                                           .keys.has_value();
        if (budget.isSpent())
            return;
        solution.seedsWon += isWon ? 1 : 0;
    }
}

} // namespace brick::solver
