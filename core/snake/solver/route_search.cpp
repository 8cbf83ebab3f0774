#include "core/snake/solver/route_search.h"

namespace brick::solver {
namespace {

constexpr int kFirstRoundGuesses = 40;
/// Probing costs as much as some hundreds of guesses, and most mazes are settled sooner.
constexpr int kGuessesBeforeProbing = 100;

} // namespace

Loop RouteSearch::run(Links links, const Budget& budget, int guesses) {
    if (!links.propagate())
        return Loop::Impossible;
    int spent = 0;
    for (int round = kFirstRoundGuesses; spent < guesses && !budget.isSpent(); round += round / 4) {
        if (spent > kGuessesBeforeProbing && !probe(links, budget))
            return Loop::Impossible;
        guessesLeft_ = round;
        if (const Loop outcome = searchDepthFirst(links, budget); outcome != Loop::Unknown)
            return outcome;
        spent += round;
        for (float& failures : failures_)
            failures /= 2;
    }
    return Loop::Unknown;
}

bool RouteSearch::mayHaveRoute(const Links& links) {
    return links.bottlenecks() == CellSet() && cover_.fit(links);
}

// What it proves stays in `links`, so the next round need not prove it again.
Loop RouteSearch::searchDepthFirst(Links& links, const Budget& budget) {
    while (mayHaveRoute(links)) {
        if (joinLoops(links, numberLoops(links)) == 1)
            return Loop::Found;
        if (--guessesLeft_ < 0 || budget.isSpent())
            return Loop::Unknown;

        const Link guess = wayOutOfHardestLoop(links);
        Links trial = links;
        if (!trial.require(guess))
            ++failures_[trial.contradiction().index];
        else if (const Loop outcome = searchDepthFirst(trial, budget); outcome != Loop::Impossible)
            return outcome;
        ++failures_[guess.from.index];
        ++failures_[guess.to().index];
        if (!links.forbid(guess))
            break;
    }
    return Loop::Impossible;
}

// Decides each link that would fail at once if it were decided the other way.
bool RouteSearch::probe(Links& links, const Budget& budget) {
    bool isPossible = true;
    Links(links).forEachOpen([&](Link link) {
        for (const bool isUsed : {true, false}) {
            if (!isPossible || !links.isUndecided(link) || budget.isSpent())
                return;
            Links trial = links;
            if (!(isUsed ? trial.require(link) : trial.forbid(link)) || !mayHaveRoute(trial))
                isPossible = isUsed ? links.forbid(link) : links.require(link);
        }
    });
    return isPossible;
}

Path RouteSearch::loopThrough(Cell start) const {
    Path loop;
    Link link{start, Direction::Right};
    do {
        loop.append(link.from);
        while (!cover_.uses(link))
            link.direction = clockwise(link.direction);
        link = {link.to(), anticlockwise(link.direction)};
    } while (link.from != start);
    return loop;
}

int RouteSearch::numberLoops(const Links& links) {
    loopOf_.fill(0);
    int count = 0;
    links.cells().forEach([&](Cell start) {
        if (loopOf_[start.index] != 0)
            return;
        ++count;
        route_ = loopThrough(start);
        for (const Cell cell : route_)
            loopOf_[cell.index] = count;
    });
    return count;
}

int RouteSearch::joinLoops(const Links& links, int count) {
    const auto isMovable = [&](Link link) { return cover_.uses(link) && !links.isRequired(link); };
    links.forEachOpen([&](Link link) {
        const Direction side = isHorizontal(link.direction) ? Direction::Down : Direction::Right;
        const Link beside{wrappedNeighbour(link.from, side), link.direction};
        const std::uint8_t own = loopOf_[link.from.index];
        const std::uint8_t other = loopOf_[beside.from.index];
        if (own != other && isMovable(link) && isMovable(beside) && links.isOpen({link.from, side}) &&
            links.isOpen({link.to(), side})) {
            cover_.turnSquare(link, side);
            std::ranges::replace(loopOf_, other, own);
            if (--count == 1)
                route_ = loopThrough(link.from);
        }
    });
    return count;
}

Link RouteSearch::wayOutOfHardestLoop(const Links& links) const {
    struct Exits {
        int count = 0;
        float failures = 0;
        Link worst{};
    };
    std::array<Exits, kCellCount / 4 + 1> loops{};
    links.forEachOpen([&](Link link) {
        if (loopOf_[link.from.index] == loopOf_[link.to().index])
            return;
        const float failures = 1 + failures_[link.from.index] + failures_[link.to().index];
        for (const Cell end : {link.from, link.to()}) {
            Exits& exits = loops[loopOf_[end.index]];
            exits = failures > exits.failures ? Exits{exits.count + 1, failures, link}
                                              : Exits{exits.count + 1, exits.failures, exits.worst};
        }
    });
    return std::ranges::max(
               loops, {}, [](const Exits& exits) { return exits.failures / float(std::max(exits.count, 1)); })
        .worst;
}

CellSet RouteSearch::mostFailedCells() const {
    const float worst = std::ranges::max(failures_);
    CellSet spots;
    for (int index = 0; index < kCellCount; ++index)
        if (failures_[index] > worst / 3)
            spots.insert(Cell::number(index));
    return spots;
}

} // namespace brick::solver
