// The window beside mGBA and Tiled, and beside a bare Qt window, which is the floor.

#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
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
    report(u"%1: %2"_s.arg(what, peer), theirs, unit);
    report(u"%1: Brickphone, to be %2 times ahead"_s.arg(what).arg(lead), ours, unit, atMost(theirs / lead));
}

void measurePeers() {
    const QString mgbaPath = QStandardPaths::findExecutable(u"mgba-qt"_s, {u"/usr/games"_s, u"/usr/bin"_s});
    const QTemporaryDir folder;
    const QString rom = folder.filePath(u"echo.gba"_s);
    const QString largest = folder.filePath(u"largest.brick"_s);
    if (mgbaPath.isEmpty() || QStandardPaths::findExecutable(u"tiled"_s).isEmpty())
        return skip(u"Peers"_s, u"mgba-qt and tiled are needed"_s);
    if (!writeFile(rom, keyEchoRom()) || !writeFile(largest, writePack(test::largestPack())))
        return skip(u"Peers"_s, u"nothing can be written"_s);
    const QStringList mgba{mgbaPath, u"-4"_s, rom};
    const QStringList bare{test::buildPath(u"tests/bench/bare-window"_s)};
    const auto ours = [](const QString& arguments) {
        return QStringList(test::programPath()) + arguments.split(u' ', Qt::SkipEmptyParts);
    };

    const auto launch = launchTimes({bare,
                                     mgba,
                                     ours({}),
                                     ours({}) << largest,
                                     {u"tiled"_s},
                                     ours(u"edit"_s),
                                     ours(u"edit"_s) << largest});
    report(u"Launch: a bare Qt window"_s, launch[0], u"ms"_s);
    compareWith(u"mGBA"_s, u"Launch to the phone"_s, launch[2], launch[1], u"ms"_s, 2.5);
    report(u"Launch to the phone: largest pack"_s, launch[3], u"ms"_s, atMost(1.15 * launch[2]));
    report(u"Launch to the phone, against the bare window"_s, launch[2] / launch[0], u"x"_s, atMost(1.75));
    compareWith(u"Tiled"_s, u"Launch to the editor"_s, launch[5], launch[4], u"ms"_s, 2);
    report(u"Launch to the editor: largest pack"_s, launch[6], u"ms"_s, atMost(1.15 * launch[5]));
    report(u"Launch to the editor, against the bare window"_s, launch[5] / launch[0], u"x"_s, atMost(2));

    const Running floor = watchRunning(bare, true);
    const Running peer = watchRunning(mgba, true);
    const Running menu = watchRunning(ours(u"--view screen --start menu"_s), true);
    const Running demo = watchRunning(ours(u"--view closeup --start demo"_s), false);
    report(u"Key to pixel: a bare Qt window"_s, floor.keyMs, u"ms"_s);
    compareWith(u"mGBA"_s, u"Key to pixel"_s, menu.keyMs, peer.keyMs, u"ms"_s, 10);
    report(u"Key to pixel, against the bare window"_s, menu.keyMs / floor.keyMs, u"x"_s, atMost(1.5));
    compareWith(u"mGBA"_s, u"CPU in play"_s, demo.cpu, peer.cpu, u"%"_s, 5);
    report(u"CPU at a still menu: Brickphone, to be 100 times ahead"_s, menu.cpu, u"%"_s,
           atMost(peer.cpu / 100));
    report(u"Memory: a bare Qt window"_s, floor.memory, u"MB"_s);
    compareWith(u"mGBA"_s, u"Memory in play"_s, demo.memory, peer.memory, u"MB"_s, 2.5);
    report(u"Memory in play, against the bare window"_s, demo.memory / floor.memory, u"x"_s, atMost(1.75));
}

const Benchmark kPeersBenchmark("peers", measurePeers);

} // namespace
} // namespace brick::bench
