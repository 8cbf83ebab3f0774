#include "core/snake/solver/beam_search.h"

#include <unordered_set>
#include <utility>

namespace brick::solver {
namespace {

using snake::Game;

/// One move, after a blocked try to the side if it is a reversal.
struct Move {
    Direction direction{};
    std::optional<Direction> feint{};

    void playOn(Game& game) const {
        for (const std::optional<Direction> way : {feint, std::optional(direction)}) {
            if (way) {
                game.point(*way);
                game.step();
            }
        }
    }
};

struct Candidate {
    std::uint64_t state;
    /// Games that differ only in how the body lies have the same.
    std::uint64_t family;
    int cost;
    int parent;
    Move move;
};

/// How each game that was kept came about.
struct Trail {
    int before;
    Move move;
};

void forEachMove(const Game& game, auto&& visit) {
    const Direction ahead = game.body().facing();
    std::optional<Direction> blockedSide;
    for (const Direction direction : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
        if (game.position().cellAhead(direction))
            visit(Move{direction});
        else if (direction != ahead)
            blockedSide = direction;
    }
    if (blockedSide && canReverse(game.rules(), game.body().length()) &&
        game.position().cellAhead(opposite(ahead)))
        visit(Move{opposite(ahead), blockedSide});
}

/// Two games with the same hash have the same future.
class StateHash {
public:
    explicit StateHash(const Game& start) : goal_(start.setup().goal.kind) {
        start.setup().maze.tiles.forEach([&](Cell /*cell*/, Tile tile) {
            period_ = std::max(period_, isShutter(tile)     ? 2 * start.rules().shutterMoves
                                        : isPatroller(tile) ? 2
                                                            : 1);
        });
        if (goal_ == Goal::Kind::Survive)
            clockStop_ = start.setup().goal.target;
    }

    std::uint64_t familyOf(const Game& game) const {
        const std::uint64_t left = Errands::hashOf(game.position().placedFood | game.position().keys);
        return mixed(left,
                     game.foodsEaten() << 10 | game.body().head().index << 2 | int(game.body().facing()));
    }

    std::uint64_t stateOf(const Game& game, std::uint64_t family) const {
        std::uint64_t hash = mixed(family, game.moves() % period_ << 16 | game.position().growth);
        hash = mixed(hash, std::min(game.moves(), clockStop_));
        for (Cell cell = game.body().tail(); cell != game.body().head(); cell = game.body().after(cell))
            hash = mixed(hash, cell.index);
        for (const auto [cell, heading] : game.position().patrols.all())
            hash = mixed(hash, cell.index << 2 | int(heading));
        if (game.hasRandomFood()) {
            hash = mixed(mixed(hash, game.luck()), game.food() ? game.food()->index : kCellCount);
            hash = mixed(hash, game.bonus() ? game.bonus()->life << 8 | game.bonus()->cell.index : 0);
            hash = mixed(hash, goal_ == Goal::Kind::Score ? game.score() : 0);
        }
        return hash;
    }

private:
    static std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
        hash = (hash + value + 1) * 0x9e3779b97f4a7c15U;
        return hash ^ hash >> 31;
    }

    Goal::Kind goal_;
    int period_ = 1;
    int clockStop_ = 0;
};

/// Each further game of a family costs more, or one good place with many bodies would fill the beam.
void keepBest(std::vector<Candidate>& candidates, int width) {
    constexpr int kCostOfTwin = 3;
    const auto rank = [](const Candidate& candidate) { return std::pair(candidate.cost, candidate.state); };
    int twins = 0;
    for (std::size_t index = 1; index < candidates.size(); ++index) {
        twins = candidates[index].family == candidates[index - 1].family ? twins + 1 : 0;
        candidates[index].cost += kCostOfTwin * twins;
    }
    std::ranges::partial_sort(candidates, candidates.begin() + width, {}, rank);
    candidates.resize(width);
}

std::string keysOf(const std::vector<Trail>& trails, Trail last, Direction heading) {
    std::vector<Move> moves{last.move};
    for (int at = last.before; at > 0; at = trails[at].before)
        moves.push_back(trails[at].move);
    std::ranges::reverse(moves);
    std::string keys;
    for (const Move& move : moves) {
        for (const std::optional<Direction> way : {move.feint, std::optional(move.direction)}) {
            if (way && std::exchange(heading, *way) != *way)
                keys += keyFor(*way);
            keys += way ? "." : "";
        }
    }
    return keys;
}

/// Leaves each state once, with each family together and its cheapest first.
void dropRepeats(std::vector<Candidate>& candidates) {
    std::ranges::sort(candidates, {}, [](const Candidate& one) {
        return std::tuple(one.family, one.cost, one.state, one.parent);
    });
    const auto isSame = [](const Candidate& a, const Candidate& b) { return a.state == b.state; };
    candidates.erase(std::unique(candidates.begin(), candidates.end(), isSame), candidates.end());
}

} // namespace

BeamSearch::Result BeamSearch::run(const Game& start, const Errands& errands, const Budget& budget) const {
    // How long a search that has dropped games goes on without getting nearer.
    const int patience = 60 + 4 * start.rules().shutterMoves + width / 16 +
                         (start.setup().goal.kind == Goal::Kind::Survive ? start.setup().goal.target : 0);
    const StateHash hash(start);
    Result result{.undone = errands.leftFor(start)};
    std::vector<Game> games{start};
    std::vector<Game> nextGames;
    std::vector<Trail> trails{{0, {}}};
    std::vector<Candidate> candidates;
    std::unordered_set<std::uint64_t> seen;
    std::optional<int> lowestCost;
    int fruitless = 0;

    const auto tryMove = [&](int parent, int firstTrail, Move move) {
        Game game = games[parent];
        move.playOn(game);
        if (game.state() == Game::State::Won)
            result.keys = keysOf(trails, {firstTrail + parent, move}, start.heading());
        const auto cost = game.isOver() ? std::nullopt : errands.estimate(game, taste);
        if (!cost)
            return;
        const std::uint64_t family = hash.familyOf(game);
        if (const std::uint64_t state = hash.stateOf(game, family); !seen.contains(state))
            candidates.push_back({state, family, *cost, parent, move});
        if (!lowestCost || *cost < *lowestCost) {
            lowestCost = cost;
            fruitless = 0;
            result.undone = errands.leftFor(game);
        }
    };

    for (; !games.empty(); ++fruitless) {
        if (budget.isSpent() || (!result.isExhaustive && fruitless > patience)) {
            result.isExhaustive = false;
            break;
        }
        const int firstTrail = int(trails.size() - games.size());
        candidates.clear();
        for (int parent = 0; parent < int(games.size()) && !result.keys; ++parent)
            forEachMove(games[parent], [&](Move move) { tryMove(parent, firstTrail, move); });
        if (result.keys)
            break;

        dropRepeats(candidates);
        if (int(candidates.size()) > width) {
            keepBest(candidates, width);
            result.isExhaustive = false;
        }
        nextGames.clear();
        for (const Candidate& candidate : candidates) {
            seen.insert(candidate.state);
            trails.push_back({firstTrail + candidate.parent, candidate.move});
            candidate.move.playOn(nextGames.emplace_back(games[candidate.parent]));
        }
        games.swap(nextGames);
    }
    return result;
}

} // namespace brick::solver
