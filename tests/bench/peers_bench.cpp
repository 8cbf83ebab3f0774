// The window beside mGBA and Tiled, and beside a bare Qt window, which is the floor.

#include "editor/pack/pack_writer.h"
#include "support/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/x_session.h"
#include "tests/editor/largest_pack.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QFile>
#include <QStandardPaths>
#include <QtEndian>

namespace brick::bench {
namespace {

/// A Game Boy Advance program that sleeps until each vertical blank, then shows the keypad as the backdrop's
/// colour.
QByteArray keyEchoRom() {
    constexpr auto kCode = std::to_array<quint32>({
        0xe3a07301, // mov  r7, #0x4000000   the registers
        0xe2876c02, // add  r6, r7, #0x200   the interrupt registers
        0xe2875c01, // add  r5, r7, #0x100
        0xe3a04405, // mov  r4, #0x5000000   the palette
        0xe1c770b0, // strh r7, [r7]         DISPCNT = 0: the backdrop alone
        0xe3a00008, // mov  r0, #8
        0xe1c700b4, // strh r0, [r7, #4]     DISPSTAT: interrupt at the blank
        0xe3a08001, // mov  r8, #1
        0xe1c680b0, // strh r8, [r6]         IE
        0xe1c680b2, // strh r8, [r6, #2]     IF; the loop starts here
        0xef020000, // swi  Halt
        0xe1d503b0, // ldrh r0, [r5, #0x30]  KEYINPUT
        0xe1c400b0, // strh r0, [r4]
        0xeafffffa, // b    the loop
    });
    constexpr int kHeaderSize = 0xc0;
    QByteArray rom(1 << 19, '\0');
    qToLittleEndian<quint32>(0xea000000 | (kHeaderSize - 8) / 4, rom.data());
    rom[0xb2] = char(0x96);
    qToLittleEndian<quint32>(kCode.data(), kCode.size(), rom.data() + kHeaderSize);
    return rom;
}

/// The commands take turns, so that a slow spell of the machine hits them all.
std::vector<double> launchTimes(const QList<QStringList>& commands) {
    std::vector<std::vector<double>> times(commands.size());
    for (int round = 0; round < 7; ++round)
        for (qsizetype index = 0; index < commands.size(); ++index)
            times[index].push_back(XSession().launch(commands[index]));
    std::vector<double> medians;
    std::ranges::transform(times, std::back_inserter(medians),
                           [](const auto& each) { return centile(each, 0.5); });
    return medians;
}

struct Running {
    double cpu;
    double memory;
    double keyMs;
};

Running watchRunning(const QStringList& command, bool pressesKeys) {
    XSession session;
    session.launch(command);
    session.settle();
    return {session.cpuPercent(), session.residentMegabytes(), pressesKeys ? session.keyToPixel() : 0};
}

void compareWith(const QString& peer, const QString& what, double ours, double theirs, const QString& unit,
                 double lead) {
    report(u"%1: %2"_qs.arg(what, peer), theirs, unit);
    report(u"%1: Brickphone, to be %2 times ahead"_qs.arg(what).arg(lead), ours, unit, atMost(theirs / lead));
}

void measurePeers() {
    const QString mgbaPath =
        QStandardPaths::findExecutable(u"mgba-qt"_qs, {u"/usr/games"_qs, u"/usr/bin"_qs});
    const QTemporaryDir folder;
    const QString rom = folder.filePath(u"echo.gba"_qs);
    const QString largest = folder.filePath(u"largest.brick"_qs);
    if (mgbaPath.isEmpty() || QStandardPaths::findExecutable(u"tiled"_qs).isEmpty())
        return skip(u"Peers"_qs, u"mgba-qt and tiled are needed"_qs);
    if (!writeFile(rom, keyEchoRom()) || !writeFile(largest, editor::writePack(test::largestPack())))
        return skip(u"Peers"_qs, u"nothing can be written"_qs);
    const QStringList mgba{mgbaPath, u"-4"_qs, rom};
    const QStringList bare{test::buildPath(u"tests/bench/bare-window"_qs)};
    const auto ours = [](const QString& arguments) {
        return QStringList(test::programPath()) + arguments.split(u' ', Qt::SkipEmptyParts);
    };

    const auto launch = launchTimes({bare,
                                     mgba,
                                     ours({}),
                                     ours({}) << largest,
                                     {u"tiled"_qs},
                                     ours(u"edit"_qs),
                                     ours(u"edit"_qs) << largest});
    report(u"Launch: a bare Qt window"_qs, launch[0], u"ms"_qs);
    compareWith(u"mGBA"_qs, u"Launch to the phone"_qs, launch[2], launch[1], u"ms"_qs, 2.5);
    report(u"Launch to the phone: largest pack"_qs, launch[3], u"ms"_qs);
    compareWith(u"Tiled"_qs, u"Launch to the editor"_qs, launch[5], launch[4], u"ms"_qs, 2);
    report(u"Launch to the editor: largest pack"_qs, launch[6], u"ms"_qs);

    const Running floor = watchRunning(bare, true);
    const Running peer = watchRunning(mgba, true);
    const Running menu = watchRunning(ours(u"--view screen --start menu"_qs), true);
    const Running demo = watchRunning(ours(u"--view closeup --start demo"_qs), false);
    report(u"Key to pixel: a bare Qt window"_qs, floor.keyMs, u"ms"_qs);
    compareWith(u"mGBA"_qs, u"Key to pixel"_qs, menu.keyMs, peer.keyMs, u"ms"_qs, 10);
    compareWith(u"mGBA"_qs, u"CPU in play"_qs, demo.cpu, peer.cpu, u"%"_qs, 5);
    report(u"CPU at a still menu: Brickphone, to be 100 times ahead"_qs, menu.cpu, u"%"_qs,
           atMost(peer.cpu / 100));
    report(u"Memory: a bare Qt window"_qs, floor.memory, u"MB"_qs);
    compareWith(u"mGBA"_qs, u"Memory in play"_qs, demo.memory, peer.memory, u"MB"_qs, 2.5);
}

const Benchmark kPeersBenchmark("peers", measurePeers);

} // namespace
} // namespace brick::bench
