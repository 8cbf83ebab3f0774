// The cube on the desktop.

#include "cube/host/tally.h"
#include "cube/view/cube_view.h"
#include "support/literals.h"
#include "tests/bench/bench.h"

#include <QEventLoop>

#include <ctime>

namespace brick::bench {
namespace {

/// Processor time, which other programs on the machine do not lengthen.
double cpuMsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void measureCube() {
    cube::Tally tally({}, 1);
    report(u"Cube: a thousand games"_s, cpuMsOf([&] {
               while (tally.games() < 1000)
                   tally.playGame();
           }),
           u"ms"_s, atMost(500));

    // A quick game with many lights, at the size at which the page opens.
    cube::ShowRunner runner({.framesPerMove = 2}, 1);
    cube::CubeView view;
    view.setRunner(runner);
    view.show();
    constexpr int kFrames = 250;
    int frames = 0;
    QEventLoop loop;
    QObject::connect(&runner, &cube::ShowRunner::frameChanged, &loop, [&] {
        if (++frames == kFrames)
            loop.quit();
    });
    report(u"Cube: a frame in the window"_s, cpuMsOf([&] { loop.exec(); }) / kFrames, u"ms"_s,
           atMost(cube::kFrameMs / 10.0));
}

const Benchmark kCubeBenchmark("cube", measureCube);

} // namespace
} // namespace brick::bench
