#include "cube/simulator/board.h"

#include "cube/host/firmware.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRandomGenerator>

#include <avr_adc.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>

namespace brick::cube {
namespace {

constexpr quint32 kUart = AVR_IOCTL_UART_GETIRQ('0');
/// TIMER1_COMPA.
constexpr avr_flashaddr_t kScanVector = 11 * 4;
constexpr int kResetCauseRegister = 0x54;
constexpr quint8 kExternalReset = 2;

/// simavr follows a wild pointer out of its arrays, so they are made as large as any address.
void widen(uint8_t*& memory, std::size_t size) {
    constexpr std::size_t kAddresses = 0x20000;
    auto* wide = static_cast<uint8_t*>(std::calloc(kAddresses, 1));
    std::copy_n(memory, size, wide);
    std::free(std::exchange(memory, wide));
}

} // namespace

Result<QByteArray> flashWithBootLoader(const QByteArray& firmware) {
    const QString path = QStringLiteral(CUBE_BOOT_LOADER);
    if (!QFileInfo::exists(path))
        return Problem{QCoreApplication::translate(
            "CubeSimulator", "the cube's boot loader is missing. Install the package arduino-core-avr.")};
    auto flash = readIntelHexFile(path);
    if (flash)
        flash->replace(0, firmware.size(), firmware).resize(kFlashSize, kErased);
    return flash;
}

template <auto Handler>
void SimulatedBoard::listen(quint32 device, int signal) {
    const auto forward = [](avr_irq_t*, uint32_t value, void* board) {
        (static_cast<SimulatedBoard*>(board)->*Handler)(value);
    };
    avr_irq_register_notify(avr_io_getirq(avr_, device, signal), forward, this);
}

SimulatedBoard::SimulatedBoard(const QByteArray& flash, bool hasNoise)
    : avr_(avr_make_mcu_by_name("atmega328p")) {
    avr_init(avr_);
    widen(avr_->data, avr_->ramend + 1);
    widen(avr_->flash, kFlashSize);
    std::ranges::copy(flash.first(kFlashSize), avr_->flash);
    avr_->frequency = Cycles::period::den;
    avr_->vcc = avr_->avcc = 5000;
    avr_->codeend = avr_->flashend;
    avr_->reset_pc = kBootLoaderAddress;
    avr_->log = LOG_NONE;
    // Otherwise simavr really sleeps, and prints what the chip sends.
    avr_->sleep = [](avr_t*, avr_cycle_count_t) {};
    uint32_t noFlags = 0;
    avr_ioctl(avr_, AVR_IOCTL_UART_SET_FLAGS('0'), &noFlags);

    listen<&SimulatedBoard::onPortB>(AVR_IOCTL_IOPORT_GETIRQ('B'), IOPORT_IRQ_REG_PORT);
    listen<&SimulatedBoard::onPortD>(AVR_IOCTL_IOPORT_GETIRQ('D'), IOPORT_IRQ_REG_PORT);
    listen<&SimulatedBoard::onOutput>(kUart, UART_IRQ_OUTPUT);
    listen<&SimulatedBoard::onRoomForInput>(kUart, UART_IRQ_OUT_XON);
    listen<&SimulatedBoard::onInputFull>(kUart, UART_IRQ_OUT_XOFF);
    if (hasNoise)
        listen<&SimulatedBoard::onAnalogueSample>(AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_OUT_TRIGGER);
    reset();
}

SimulatedBoard::~SimulatedBoard() {
    avr_terminate(avr_);
    std::free(avr_);
}

void SimulatedBoard::reset() {
    avr_reset(avr_);
    avr_->data[kResetCauseRegister] = kExternalReset;
    drivers_.reset();
    input_.clear();
    output_.clear();
    hasRoomForInput_ = false;
    usage_ = {};
    scanStack_ = 0;
}

void SimulatedBoard::run(Cycles time) {
    const Cycles end = now() + time;
    // A chip that has crashed stays so until it is reset.
    while (now() < end && (avr_->state == cpu_Running || avr_->state == cpu_Sleeping))
        step();
}

void SimulatedBoard::stall(Cycles time) {
    while (avr_->state != cpu_Sleeping)
        step();
    // For now, the instruction after the sleep jumps to itself.
    uint8_t* instruction = avr_->flash + avr_->pc;
    std::array<uint8_t, 2> other{0xff, 0xcf};
    std::swap_ranges(other.begin(), other.end(), instruction);
    run(time);
    std::swap_ranges(other.begin(), other.end(), instruction);
}

void SimulatedBoard::step() {
    if (hasRoomForInput_ && isSending()) {
        avr_raise_irq(avr_io_getirq(avr_, kUart, UART_IRQ_INPUT), quint8(input_.front()));
        input_.remove(0, 1);
    }
    const Cycles before = now();
    const bool isAsleep = avr_->state == cpu_Sleeping;
    avr_run(avr_);
    if (avr_->pc >= kBootLoaderAddress)
        return;

    const Cycles spent = now() - before;
    const int stack = avr_->data[R_SPL] | avr_->data[R_SPH] << 8;
    usage_.total += spent;
    usage_.scanning += scanStack_ != 0 ? spent : Cycles();
    usage_.asleep += isAsleep || avr_->state == cpu_Sleeping ? spent : Cycles();
    usage_.deepestStack = std::max(usage_.deepestStack, avr_->ramend - stack);
    if (avr_->pc == kScanVector)
        scanStack_ = stack;
    else if (stack > scanStack_)
        scanStack_ = 0;
}

QByteArray SimulatedBoard::flash() const {
    return {reinterpret_cast<const char*>(avr_->flash), kFlashSize};
}

void SimulatedBoard::onPortB(quint32 pins) {
    drivers_.setPortB(pins, now());
}

void SimulatedBoard::onAnalogueSample(quint32 /*channel*/) {
    const int millivolts = QRandomGenerator::global()->bounded(1480, 1520);
    avr_raise_irq(avr_io_getirq(avr_, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0), millivolts);
}

Cycles SimulatedBoard::now() const {
    return Cycles(avr_->cycle);
}

} // namespace brick::cube
