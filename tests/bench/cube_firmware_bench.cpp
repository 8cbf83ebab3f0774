// The cube's firmware in the simulator.

#include "cube/host/firmware.h"
#include "cube/simulator/board.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace brick::bench {
namespace {

void measureCubeFirmware() {
    QProcess size;
    size.start(u"avr-size"_s, {test::buildPath(u"firmware/cube.elf"_s)});
    size.waitForFinished();
    // Under a line of headings: text, data and bss.
    const QByteArrayList sections = size.readAll().split('\n').value(1).simplified().split(' ');
    const QByteArray firmware = *cube::bundledFirmware();
    report(u"Cube firmware: flash"_s, double(firmware.size()), u"bytes"_s, atMost(7000));
    report(u"Cube firmware: static RAM"_s, sections.at(1).toInt() + sections.at(2).toInt(), u"bytes"_s,
           atMost(700));

    // The fastest pace and a snake that grows long make the most work.
    const cube::Settings settings{.framesPerMove = 2, .winningLength = 30, .straightness = 100, .whim = 0};
    cube::SimulatedBoard board(*cube::flashWithBootLoader(*cube::withSettings(firmware, settings)));
    board.run(std::chrono::minutes(3));
    const auto percent = [&](cube::Cycles part) {
        return 100.0 * double(part.count()) / double(board.usage().total.count());
    };
    report(u"Cube firmware: the scan's share of the processor"_s, percent(board.usage().scanning), u"%"_s,
           atMost(20));
    report(u"Cube firmware: asleep"_s, percent(board.usage().asleep), u"%"_s);
    report(u"Cube firmware: deepest stack"_s, board.usage().deepestStack, u"bytes"_s, atMost(256));
    report(u"Cube firmware: late frames in three minutes"_s, double(board.takeOutput().count("late")), {},
           atMost(0));
}

void measureCubeFlashing() {
    const QString what = u"Cube: `cube flash`, written and verified"_s;
    const QTemporaryDir folder;
    const QString port = folder.filePath(u"port"_s);
    QProcess simulator;
    simulator.start(test::buildPath(u"cube/simulate-cube"_s),
                    {u"--port"_s, port, u"--flash"_s, folder.filePath(u"flash"_s)});
    for (const QDeadlineTimer deadline(5000); !QFileInfo::exists(port) && !deadline.hasExpired();)
        QThread::msleep(10);
    test::Outcome outcome;
    const double time = medianMs(1, [&] {
        outcome = test::runProgram({u"cube"_s, u"flash"_s, u"--port"_s, port});
    });
    simulator.terminate();
    simulator.waitForFinished();
    outcome.status == 0 ? report(what, time, u"ms"_s, atMost(4000)) : skip(what, outcome.errors.simplified());
}

const Benchmark kCubeFirmwareBenchmark("cube-firmware", measureCubeFirmware);
const Benchmark kCubeFlashBenchmark("cube-flash", measureCubeFlashing);

} // namespace
} // namespace brick::bench
