#include "core/pack/builtin.h"
#include "core/snake/board_painter.h"
#include "support/literals.h"
#include "tests/bench/bench.h"

namespace brick::bench {
namespace {

/// Whole games of a snake that turns at random, and away from whatever blocks it.
template <class AfterStep>
void playSteps(const PackView& pack, int steps, AfterStep afterStep) {
    snake::Dice whim(DiceKind::Xorshift, 7);
    for (std::uint32_t seed = 1; steps > 0; ++seed) {
        snake::Game game({.rules = pack.mode(int(seed) % pack.count(AssetKind::Mode)),
                          .maze = pack.maze(int(seed / 4) % 6),
                          .seed = seed});
        for (; !game.isOver() && steps > 0; --steps) {
            if (whim.roll(8) == 0 || !game.position().cellAhead(game.heading()))
                game.press(game.position().cellAhead(clockwise(game.heading())) ? Key::Hash : Key::Star);
            game.step();
            afterStep(game);
        }
    }
}

void measureCore() {
    constexpr int kSteps = 5'000'000;
    constexpr int kFrames = 200'000;
    const PackView pack = openBuiltinPack();
    const double stepsMs = medianMs(3, [&] { playSteps(pack, kSteps, [](const snake::Game&) {}); });
    report(u"Headless core, all modes and mazes"_s, kSteps / stepsMs / 1000, u"million steps/s"_s,
           atLeast(20));

    const double framesMs = medianMs(3, [&] {
        playSteps(pack, kFrames, [&](const snake::Game& game) {
            Canvas frame;
            snake::drawGame(frame, pack, game);
        });
    });
    report(u"Headless core, each step drawn"_s, kFrames / framesMs * 1000, u"frames/s"_s, atLeast(500'000));
}

const Benchmark kCoreBenchmark("core", measureCore);

} // namespace
} // namespace brick::bench
