#include "core/pack/builtin.h"
#include "core/snake/solver/autoplay.h"
#include "core/snake/solver/puzzle_generator.h"
#include "editor/verdict/verdict_overlay.h"
#include "support/literals.h"
#include "tests/autopilot/sample_mazes.h"
#include "tests/bench/bench.h"

#include <QPainter>

namespace brick::bench {
namespace {

void measureVerdict() {
    constexpr int kMazes = 4000;
    const PackView pack = openBuiltinPack();
    std::vector<double> times;
    int unknown = 0;
    for (int seed = 0; seed < kMazes; ++seed) {
        const Maze maze = test::sampleMaze(seed);
        const Rules rules = pack.mode(seed / test::kKindsOfSample % pack.count(AssetKind::Mode));
        times.push_back(medianMs(1, [&] {
            const solver::Verdict verdict = solver::judge(maze, rules);
            findWallFix(maze, rules, verdict);
            unknown += verdict.loop == solver::Loop::Unknown ? 1 : 0;
        }));
    }
    report(u"Maze verdict with its mend, 95th centile"_s, centile(times, 0.95), u"ms"_s, atMost(50));
    report(u"Maze verdict with its mend, slowest of %1"_s.arg(kMazes), centile(times, 1), u"ms"_s);
    report(u"Maze verdicts left unknown"_s, unknown, u"mazes"_s);
}

/// The generator's drafts, before it has thrown the impossible ones away.
void measureSolver() {
    constexpr int kStages = 300;
    std::vector<double> times;
    int unknown = 0;
    for (int seed = 0; seed < kStages; ++seed) {
        const snake::Setup setup{.maze = solver::draftPuzzle(seed, 1 + seed % solver::kHardest)};
        times.push_back(medianMs(
            1, [&] { unknown += solver::solve(setup).outcome == solver::Outcome::Unknown ? 1 : 0; }));
    }
    report(u"Stage solver, 95th centile"_s, centile(times, 0.95), u"ms"_s, atMost(200));
    report(u"Stage solver, slowest of %1"_s.arg(kStages), centile(times, 1), u"ms"_s, atMost(5000));
    report(u"Stages left unknown"_s, unknown, u"stages"_s);
}

/// It is painted again with every brush stroke, so it comes out of that budget.
void measureOverlay() {
    constexpr int kCellPixels = 35;
    const solver::Verdict verdict = solver::judge(openBuiltinPack().maze(2), {});
    QImage image(kBoardWidth * kCellPixels, kBoardHeight * kCellPixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kCellPixels, kCellPixels);
    report(u"Route overlay, 700x315"_s, medianMs(51, [&] { editor::paintVerdict(painter, verdict); }),
           u"ms"_s);
}

void measurePerfectPlayer() {
    constexpr int kGames = 1000;
    constexpr int kClassic = 2;
    const PackView pack = openBuiltinPack();
    const solver::AutoplayResult result = solver::autoplay({pack.mode(kClassic), pack.maze(0)}, kGames);
    report(u"Perfect player, classic, games won"_s, result.won, u"games"_s, atLeast(kGames));
    report(u"Perfect player, classic, mean game"_s, result.meanSteps(), u"steps"_s, atMost(2900));
    report(u"Perfect player, classic, rate"_s, result.stepsPerSecond(), u"steps/s"_s, atLeast(1'000'000));
}

const Benchmark kVerdictBenchmark("verdict", measureVerdict);
const Benchmark kSolverBenchmark("solver", measureSolver);
const Benchmark kOverlayBenchmark("route", measureOverlay);
const Benchmark kPlayerBenchmark("autoplay", measurePerfectPlayer);

} // namespace
} // namespace brick::bench
