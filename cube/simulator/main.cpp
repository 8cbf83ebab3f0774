// The program behind scripts/simulate-cube.

#include "cube/host/firmware.h"
#include "cube/simulator/board.h"
#include "cube/simulator/pty.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>

#include <csignal>
#include <thread>

namespace brick::cube {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t isStopped = 0;

/// The chip's flash in a file, which is written in place so that it is whole after any kill.
class FlashFile {
public:
    explicit FlashFile(const QString& path) : file_(path) {
        if (QFileInfo(path).size() == 0)
            orFail(writeFile(path, orFail(flashWithBootLoader())));
        check(file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        if (file_.size() != kFlashSize)
            fail(
                {.cause = u"this is not a cube's flash, which has %1 bytes"_s.arg(kFlashSize), .file = path});
        bytes_ = file_.readAll();
    }

    const QByteArray& bytes() const { return bytes_; }

    void update(const QByteArray& bytes) {
        if (std::exchange(bytes_, bytes) != bytes)
            check(file_.seek(0) && file_.write(bytes) == bytes.size());
    }

private:
    void check(bool isOk) const {
        if (!isOk)
            fail({.cause = file_.errorString(), .file = file_.fileName()});
    }

    QFile file_;
    QByteArray bytes_;
};

void printScan(const Frame& frame) {
    std::puts(QByteArray(reinterpret_cast<const char*>(&frame), sizeof frame).toHex().constData());
    std::fflush(stdout);
}

void simulate(const QString& link, const QString& flashPath, bool printsScans) {
    constexpr auto kSlice = 2ms;
    FlashFile flash(flashPath);
    SimulatedBoard board(flash.bytes(), true);
    if (printsScans)
        board.drivers().onScan = printScan;
    Pty port(link);

    qsizetype faultsTold = 0;
    for (auto due = std::chrono::steady_clock::now(); isStopped == 0;) {
        // Opening the port raises DTR, which resets the chip.
        if (port.takeOpening())
            board.reset();
        if (!board.isSending())
            board.send(port.read());
        board.run(kSlice);
        // A page is in the file before the boot loader is heard to say that it is written.
        flash.update(board.flash());
        port.write(board.takeOutput());
        for (const QStringList& faults = board.drivers().faults(); faultsTold < faults.size(); ++faultsTold)
            std::fprintf(stderr, "Fault at the drivers: %s\n", qPrintable(faults[faultsTold]));

        // Catching up on a long stall would use up the boot loader's patience in an instant.
        due = std::max(due + kSlice, std::chrono::steady_clock::now() - 50ms);
        std::this_thread::sleep_until(due);
    }
}

} // namespace
} // namespace brick::cube

int main(int argc, char** argv) {
    using namespace brick;
    const QCoreApplication application(argc, argv);
    const QCommandLineOption port(u"port"_s, u"Becomes a link to the cube's serial port."_s, u"LINK"_s);
    const QCommandLineOption flash(u"flash"_s, u"The chip's flash. A new file holds the boot loader alone."_s,
                                   u"FILE"_s);
    const QCommandLineOption scans(u"scans"_s,
                                   u"Print each scan as it is decoded from the pins: 64 colours in hex."_s);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Runs the LED cube's boot loader and firmware until it is stopped."_s);
    parser.addOptions({port, flash, scans});
    parser.addHelpOption();
    parser.process(application);
    if (!parser.isSet(port) || !parser.isSet(flash))
        parser.showHelp(2);

    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        std::signal(signal, [](int) { cube::isStopped = 1; });
    try {
        cube::simulate(parser.value(port), parser.value(flash), parser.isSet(scans));
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", qPrintable(failure.problem.toString()));
        return 1;
    }
}
