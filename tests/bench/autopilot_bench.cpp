#include "core/pack/builtin.h"
#include "editor/verdict/autoplay.h"
#include "editor/verdict/verdict_overlay.h"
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
            const verdict::Verdict verdict = verdict::judge(maze, rules);
            findMend(maze, rules, verdict);
            unknown += verdict.loop == verdict::Loop::Unknown ? 1 : 0;
        }));
    }
    report(u"Maze verdict with its mend, 95th centile"_qs, centile(times, 0.95), u"ms"_qs, atMost(50));
    report(u"Maze verdict with its mend, slowest of %1"_qs.arg(kMazes), centile(times, 1), u"ms"_qs);
    report(u"Maze verdicts left unknown"_qs, unknown, u"mazes"_qs);
}

/// It is painted again with every brush stroke, so it comes out of that budget.
void measureOverlay() {
    constexpr int kCellPixels = 35;
    const verdict::Verdict verdict = verdict::judge(openBuiltinPack().maze(2), {});
    QImage image(kBoardWidth * kCellPixels, kBoardHeight * kCellPixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kCellPixels, kCellPixels);
    report(u"Route overlay, 700x315"_qs, medianMs(51, [&] { editor::paintVerdict(painter, verdict); }),
           u"ms"_qs);
}

void measurePerfectPlayer() {
    constexpr int kGames = 1000;
    constexpr int kClassic = 2;
    const PackView pack = openBuiltinPack();
    const verdict::Tally tally = verdict::autoplay({pack.mode(kClassic), pack.maze(0)}, kGames);
    report(u"Perfect player, classic, games won"_qs, tally.won, u"games"_qs, atLeast(kGames));
    report(u"Perfect player, classic, mean game"_qs, tally.meanSteps(), u"steps"_qs, atMost(3200));
    report(u"Perfect player, classic, rate"_qs, tally.stepsPerSecond(), u"steps/s"_qs, atLeast(500'000));
}

const Benchmark kVerdictBenchmark("verdict", measureVerdict);
const Benchmark kOverlayBenchmark("route", measureOverlay);
const Benchmark kPlayerBenchmark("autoplay", measurePerfectPlayer);

} // namespace
} // namespace brick::bench
