#include "core/snake/autopilot/short_cuts.h"

#include "core/snake/autopilot/reach.h"

#include <span>

namespace brick::autopilot {
namespace {

using Cut = Circuit::Cut;

/// More would cost time and save few steps.
constexpr int kShakes = 8;

int stepsOnOpenBoard(Cell from, Cell to, Edges edges) {
    const auto along = [edges](int a, int b, int size) {
        const int direct = std::max(a, b) - std::min(a, b);
        return edges == Edges::Wrap ? std::min(direct, size - direct) : direct;
    };
    return along(from.x(), to.x(), kBoardWidth) + along(from.y(), to.y(), kBoardHeight);
}

/// What can be known of the steps up to the next food.
struct Outlook {
    Cell food;
    /// The number of cells between head and tail.
    int vacant;
    /// The most steps for which the tail may stay where it is.
    int growth;
    OpeningSteps opensAt;
};

/// A route that is being changed.
class Draft {
public:
    Draft(const Circuit& circuit, const Outlook& outlook) : circuit_(circuit), outlook_(&outlook) {}

    const Circuit& circuit() const { return circuit_; }
    int steps() const { return circuit_.stepsTo(outlook_->food); }
    bool isSafe() const { return lastChanged_ <= lastFreeLink(steps()) && isOpen(1, steps(), 0); }

    /// Reroutes until the food can come no nearer. A safe route stays safe.
    void shorten() {
        while (shortenOnce()) {
        }
    }
    /// Reroutes at random, after which shorten() may find more to save. False if it found no way to.
    bool shake(snake::Dice& dice);

private:
    /// The last link that may change, if the food is `steps` away: the body will still lie on those after it.
    /// The neck always stays, since no key turns the snake straight back.
    int lastFreeLink(int steps) const {
        return std::min(outlook_->vacant + std::max(steps - outlook_->growth, 0), circuit_.size() - 2);
    }
    /// Whether the tail will have left each of these places, if the head gets there `sooner`.
    bool isOpen(int first, int last, int sooner) const;
    bool staysSafe(Cut first, Cut second, int saving) const;
    bool shortenOnce();
    std::optional<Cut> cutAcross(Cut cut, snake::Dice& dice) const;
    void reroute(Cut first, Cut second) {
        circuit_.reroute(first, second);
        lastChanged_ = std::max<int>(lastChanged_, second.far);
    }

    Circuit circuit_;
    const Outlook* outlook_;
    int lastChanged_ = 0;
};

bool Draft::isOpen(int first, int last, int sooner) const {
    for (int place = first; place <= last; ++place)
        if (outlook_->opensAt[circuit_.at(place).index] > place - sooner)
            return false;
    return true;
}

bool Draft::staysSafe(Cut first, Cut second, int saving) const {
    const int food = steps();
    if (std::max<int>(lastChanged_, second.far) > lastFreeLink(food - saving))
        return false;
    if (food > first.far)
        return isOpen(first.far + 1, food, saving);
    return isOpen(first.far + 1, second.far, first.far - first.near) && isOpen(second.near + 1, food, saving);
}

bool Draft::shortenOnce() {
    const int food = steps();
    const int lastLink = lastFreeLink(food - 1);
    // Both cuts must start before the food, and the second must end after it.
    std::array<Cut, kCellCount + 1> firsts;
    std::array<Cut, kCellCount + 1> seconds;
    int firstCount = 0;
    int secondCount = 0;
    for (int link = 0; link < food; ++link) {
        for (const bool isOnRight : {false, true}) {
            const int partner = circuit_.partnerOf(link, isOnRight, lastLink);
            firsts[firstCount] = seconds[secondCount] = {std::uint8_t(link), std::uint8_t(partner)};
            firstCount += partner > link ? 1 : 0;
            secondCount += partner >= food ? 1 : 0;
        }
    }

    int bestSaving = 0;
    std::array<Cut, 2> best{};
    for (const Cut second : std::span(seconds).first(secondCount)) {
        for (const Cut first : std::span(firsts).first(firstCount)) {
            // The food is in part C or D, which reroute() brings forward. Multiplying avoids branches.
            const int saving = first.far - first.near - int(food <= first.far) * (second.far - second.near);
            if (saving * int(first.crosses(second)) > bestSaving && staysSafe(first, second, saving)) {
                bestSaving = saving;
                best = {first, second};
            }
        }
    }
    if (bestSaving > 0)
        reroute(best[0], best[1]);
    return bestSaving > 0;
}

std::optional<Cut> Draft::cutAcross(Cut cut, snake::Dice& dice) const {
    const int inside = cut.far - cut.near - 1;
    int link = cut.near + 1 + dice.roll(inside);
    for (int tried = 0; tried < inside; ++tried) {
        for (const bool isOnRight : {false, true}) {
            const int partner = circuit_.partnerOf(link, isOnRight, outlook_->vacant);
            if (partner > cut.far)
                return Cut{std::uint8_t(link), std::uint8_t(partner)};
            if (partner != Circuit::kNoLink && partner < cut.near)
                return Cut{std::uint8_t(partner), std::uint8_t(link)};
        }
        link = link + 1 < cut.far ? link + 1 : cut.near + 1;
    }
    return std::nullopt;
}

bool Draft::shake(snake::Dice& dice) {
    constexpr int kTries = 8;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const int pick = dice.roll(2 * steps());
        const int link = pick / 2;
        const int partner = circuit_.partnerOf(link, pick % 2 == 0, outlook_->vacant);
        if (partner == Circuit::kNoLink)
            continue;
        const Cut cut{std::uint8_t(std::min(link, partner)), std::uint8_t(std::max(link, partner))};
        if (const auto other = cutAcross(cut, dice)) {
            cut.crosses(*other) ? reroute(cut, *other) : reroute(*other, cut);
            return true;
        }
    }
    return false;
}

} // namespace

void takeShortCuts(Circuit& circuit, const snake::Game& game, snake::Dice& dice) {
    const auto food = game.food();
    if (!food)
        return;
    // The bonus may lie on the way. A new one appears only with new food.
    const int growth = game.position().growth + (game.bonus() ? game.rules().bonusGrowth : 0);
    const Outlook outlook{*food, circuit.size() - game.body().length(), growth,
                          openingSteps(game.body(), growth)};
    Draft best(circuit, outlook);
    best.shorten();

    const int fewest = stepsOnOpenBoard(game.body().head(), *food, game.rules().edges);
    for (int shakes = 0; shakes < kShakes && best.steps() > fewest; ++shakes) {
        Draft trial = best;
        if (!trial.shake(dice))
            break;
        trial.shorten();
        if (trial.steps() <= best.steps() && trial.isSafe())
            best = trial;
    }
    circuit = best.circuit();
}

} // namespace brick::autopilot
