#include "cube/host/flashing.h"

#include "cube/host/firmware.h"
#include "device/usb_devices.h"

#include <QScopeGuard>

#include <functional>

namespace brick::cube {
namespace {

using namespace std::chrono_literals;

constexpr int kPageSize = 128;

enum Stk500 : char {
    Ok = 0x10,
    InSync = 0x14,
    EndOfRequest = 0x20,
    GetSync = 0x30,
    Leave = 0x51,
    LoadAddress = 0x55,
    WritePage = 0x64,
    ReadPage = 0x74,
    ReadSignature = 0x75,
};

QByteArray bytesOf(auto... bytes) {
    return (QByteArray() + ... + char(bytes));
}

QByteArray addressRequest(int address) {
    const int word = address / 2;
    return bytesOf(LoadAddress, word, word >> 8);
}

QByteArray pageRequest(Stk500 command) {
    return bytesOf(command, 0, kPageSize, 'F');
}

/// A page in which every instruction jumps to itself.
QByteArray haltingPage() {
    return bytesOf(0xff, 0xcf).repeated(kPageSize / 2);
}

} // namespace

QStringList likelyPorts() {
    constexpr quint16 kFtdi = 0x0403;
    constexpr quint16 kFt232r = 0x6001;
    QStringList paths;
    for (const UsbDevice& device : usbSerialPorts())
        if (device.vendor == kFtdi && device.product == kFt232r)
            paths += device.path;
    return paths;
}

Task<> openAndReset(SerialPort& port, QString path, int baudRate) {
    orFail(port.openAt(path, baudRate));
    // The simulator's pty has no DTR, and resets when it is opened.
    if (port.setDataTerminalReady(false)) {
        co_await pause(250ms);
        port.setDataTerminalReady(true);
    }
}

Flasher::Flasher(QObject* parent) : QObject(parent) {
    connect(&port_, &SerialPort::unplugged, &port_, &SerialPort::hangUp);
}

Task<> Flasher::flash(QString path, QByteArray firmware) {
    hasBegunWriting_ = false;
    // The boot loader checks no address, and would overwrite itself.
    if (firmware.isEmpty() || firmware.size() > kBootLoaderAddress)
        fail({tr("The firmware has %L1 bytes, and the cube takes from 1 to %L2.")
                  .arg(firmware.size())
                  .arg(kBootLoaderAddress)});
    firmware.append(-firmware.size() & (kPageSize - 1), kErased);
    const int size = int(firmware.size());

    const auto closer = qScopeGuard(std::bind_front(&SerialPort::hangUp, &port_));
    co_await enterBootLoader(path);
    co_await checkSignature();

    // The first page is written last, so that an interrupted cube halts rather than run half of two programs.
    hasBegunWriting_ = true;
    co_await writePage(0, haltingPage());
    for (int done = kPageSize; done <= size; done += kPageSize) {
        emit progressed(tr("Writing"), done, size);
        co_await writePage(done % size, firmware.sliced(done % size, kPageSize));
    }
    for (int address = 0; address < size; address += kPageSize) {
        emit progressed(tr("Verifying"), address, size);
        const QByteArray page = co_await readPage(address);
        if (page != firmware.sliced(address, kPageSize))
            failWith(
                tr("the page at address %1 does not hold what was written. The chip may be locked or worn, "
                   "or the cable poor.")
                    .arg(address));
    }
    co_await ask(bytesOf(Leave));
}

QString Flasher::stateNote() const {
    return hasBegunWriting_
               ? tr("The cube may stay dark until it is flashed again. Its boot loader is unharmed.")
               : tr("Nothing was written to the cube.");
}

Task<> Flasher::enterBootLoader(QString path) {
    emit progressed(tr("Restarting the cube"), 0, 0);
    // The board comes with ATmegaBOOT, but its owner may have put in optiboot, which is faster.
    static constexpr std::array kBaudRates{57600, 115200, 57600};
    for (const int baudRate : kBaudRates) {
        co_await openAndReset(port_, path, baudRate);
        // Either one blinks its LED before it listens.
        co_await pause(400ms);
        const bool hasAnswered = co_await synchronise();
        if (hasAnswered)
            co_return;
    }
    failWith(tr(
        "no boot loader answers. Check that this is the cube's port, and that its slide switch is at USB."));
}

Task<bool> Flasher::synchronise() {
    port_.readAll();
    QByteArray heard;
    for (int tries = 0; tries < 5 && !heard.endsWith(bytesOf(InSync, Ok)); ++tries) {
        port_.write(bytesOf(GetSync, EndOfRequest));
        co_await waitForBytes(2, 200ms);
        heard += port_.readAll();
    }
    co_return heard.endsWith(bytesOf(InSync, Ok));
}

Task<> Flasher::checkSignature() {
    const QByteArray signature = co_await ask(bytesOf(ReadSignature), 3);
    if (signature != bytesOf(0x1e, 0x95, 0x0f) && signature != bytesOf(0x1e, 0x95, 0x14))
        failWith(tr("this is another board: its chip has the signature %1, and is no ATmega328.")
                     .arg(QString::fromLatin1(signature.toHex(' '))));
}

Task<> Flasher::writePage(int address, QByteArray page) {
    co_await ask(addressRequest(address));
    co_await ask(pageRequest(WritePage) + page);
}

Task<QByteArray> Flasher::readPage(int address) {
    co_await ask(addressRequest(address));
    co_return co_await ask(pageRequest(ReadPage), kPageSize);
}

Task<QByteArray> Flasher::ask(QByteArray request, int replySize) {
    if (port_.isOpen())
        port_.write(request + char(EndOfRequest));
    for (;;) {
        const bool hasCome = co_await waitForBytes(replySize + 2, 3s);
        if (!hasCome)
            failWith(tr("the boot loader has stopped answering. Try another cable or socket."));
        // A slow board may still owe answers to synchronise().
        if (request[0] != ReadSignature || port_.peek(2) != bytesOf(InSync, Ok))
            break;
        port_.skip(2);
    }
    const QByteArray reply = port_.read(replySize + 2);
    if (reply.front() != InSync || reply.back() != Ok)
        failWith(tr("the boot loader's answer is garbled. Close any other program that uses the port, or try "
                    "another cable."));
    co_return reply.sliced(1, replySize);
}

Task<bool> Flasher::waitForBytes(int count, std::chrono::milliseconds patience) {
    // Looks are counted, not time, so that a desktop that has stalled does not blame the board.
    constexpr auto kLook = 2ms;
    for (auto looks = patience / kLook; looks > 0 && port_.isOpen() && port_.bytesAvailable() < count;
         --looks)
        co_await pause(kLook);
    if (!port_.isOpen())
        fail(port_.unpluggedProblem());
    co_return port_.bytesAvailable() >= count;
}

void Flasher::failWith(const QString& cause) const {
    fail({.cause = cause, .file = port_.path()});
}

} // namespace brick::cube
