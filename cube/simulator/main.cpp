// The program behind scripts/simulate-cube.

#include "cube/host/firmware.h"
#include "cube/simulator/board.h"
#include "cube/simulator/pty.h"
#include "support/files.h"
#include "support/language.h"
#include "support/literals.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <thread>

namespace brick::cube {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t isStopped = 0;

/// The chip's flash in a file, which is written in place so that it is whole after any kill.
class FlashFile {
public:
    /// A new file gets the boot loader, and the HEX file `firmware` if one is named.
    FlashFile(const QString& path, const QString& firmware) : file_(path) {
        if (QFileInfo(path).size() == 0)
            orFail(writeFile(path,
                             orFail(flashWithBootLoader(
                                 firmware.isEmpty() ? QByteArray() : orFail(readIntelHexFile(firmware))))));
        check(file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        if (file_.size() != kFlashSize)
            fail({.cause = QCoreApplication::translate("CubeSimulator",
                                                       "this is not a cube's flash, which has %1 bytes")
                               .arg(kFlashSize),
                  .file = path});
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

QByteArray hexOf(const Frame& frame) {
    return QByteArray(reinterpret_cast<const char*>(&frame), sizeof frame).toHex();
}

void printLine(const QByteArray& line) {
    std::puts(line.constData());
    std::fflush(stdout);
}

/// The board with its cable, which is also its supply.
class PluggedCube {
public:
    PluggedCube(const QString& link, FlashFile& flash, bool printsScans)
        : link_(link), flash_(flash), board_(flash.bytes(), true), port_(link) {
        board_.drivers().onScan = [this, printsScans](const Frame& frame) {
            lights_ = frame;
            sinceScan_ = {};
            if (printsScans)
                printLine(hexOf(frame));
        };
    }

    void run(Cycles time) {
        sinceScan_ += time;
        if (!port_)
            return;
        // Opening the port raises DTR, which resets the chip.
        if (port_->takeOpening())
            board_.reset();
        if (!board_.isSending())
            board_.send(port_->read());
        board_.run(time);
        // A page is in the file before the boot loader is heard to say that it is written.
        flash_.update(board_.flash());
        port_->write(board_.takeOutput());
        for (const QStringList& faults = board_.drivers().faults(); faultsTold_ < faults.size();
             ++faultsTold_)
            std::fprintf(stderr, "Fault at the drivers: %s\n", qPrintable(faults[faultsTold_]));
    }

    QJsonObject obey(const QByteArray& command) {
        if (command == "look") {
            const bool isBlank = flash_.bytes().front() == kErased;
            return {{u"state"_s, !port_    ? u"off"_s
                                 : isBlank ? u"blank"_s
                                           : u"running"_s},
                    {u"cable"_s, port_ ? u"computer"_s : u"none"_s},
                    {u"lights"_s, QString::fromLatin1(hexOf(sinceScan_ < 40ms ? lights_ : Frame{}))}};
        }
        if (command == "unplug") {
            port_.reset();
        } else if (command == "reset") {
            board_.reset();
        } else if (command != "plug") {
            return {{u"error"_s, u"the commands are: look plug unplug reset"_s}};
        } else if (!port_) {
            port_.emplace(link_);
            board_.reset();
        }
        return {};
    }

private:
    QString link_;
    FlashFile& flash_;
    SimulatedBoard board_;
    std::optional<Pty> port_;
    Frame lights_{};
    Cycles sinceScan_{};
    qsizetype faultsTold_ = 0;
};

void simulate(PluggedCube& cube, bool takesCommands) {
    constexpr auto kSlice = 2ms;
    QByteArray input;
    for (auto due = std::chrono::steady_clock::now(); isStopped == 0;) {
        cube.run(kSlice);
        if (takesCommands && !appendStandardInput(input))
            return;
        for (qsizetype end = 0; (end = input.indexOf('\n')) >= 0; input.remove(0, end + 1))
            printLine(QJsonDocument(cube.obey(input.first(end).trimmed())).toJson(QJsonDocument::Compact));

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
    const QCommandLineOption firmware(u"firmware"_s, u"A HEX file for a new flash."_s, u"FILE"_s);
    const QCommandLineOption language(u"lang"_s, u"The language of errors, such as es."_s, u"CODE"_s);
    const QCommandLineOption control(
        u"control"_s,
        u"Take the commands look, plug, unplug and reset on standard input, and stop at its end."_s);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Runs the LED cube's boot loader and firmware until it is stopped."_s);
    parser.addOptions({port, flash, firmware, scans, language, control});
    parser.addHelpOption();
    parser.process(application);
    if (!parser.isSet(port) || !parser.isSet(flash))
        parser.showHelp(2);
    installLanguage(languageFor(parser.value(language)));

    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        std::signal(signal, [](int) { cube::isStopped = 1; });
    try {
        cube::FlashFile file(parser.value(flash), parser.value(firmware));
        cube::PluggedCube plugged(parser.value(port), file, parser.isSet(scans));
        cube::simulate(plugged, parser.isSet(control));
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(failure.problem.toString()));
        return 1;
    }
}
