#include "cube/simulator/drivers.h"

namespace brick::cube {

using namespace std::chrono_literals;

void Drivers::setPortB(quint8 pins, Cycles now) {
    const bool isDataNew = std::exchange(pins_.data, (pins & 1) != 0) != ((pins & 1) != 0);
    const bool isClockNew = std::exchange(pins_.clock, (pins & 2) != 0) != ((pins & 2) != 0);
    require(!(isDataNew && isClockNew), "data and clock changed together");
    if (isDataNew)
        dataChanged(now);
    if (isClockNew)
        clockChanged(now);
}

void Drivers::clockChanged(Cycles now) {
    // A cycle is longer than the shortest level, 50 ns.
    const Cycles level = now - std::exchange(pins_.lastClockEdge, now);
    require(pins_.bitCount == 0 || level <= 7200ns, "a clock level lasted more than 7.2 us");
    require(std::exchange(pins_.pulses, 0) == 0, "a latch had fewer than four pulses");
    quint16& word = shifted_[pins_.bitCount++ / kWordBits % kWords];
    word = word << 1 | (pins_.data ? 1 : 0);
}

void Drivers::dataChanged(Cycles now) {
    const Cycles still = now - pins_.lastClockEdge;
    if (!pins_.data || (still <= 7200ns && pins_.bitCount < kWords * kWordBits))
        return;
    require(still > 220us, "a latch began less than 220 us after the clock");
    if (++pins_.pulses == 4)
        latch();
}

void Drivers::latch() {
    require(pins_.bitCount == kWords * kWordBits, "a line did not have 416 bits");
    require(!pins_.isEnabled, "a line was lit while the next was latched");
    require(shifted_[0] == 0 && shifted_[kWords / 2] == 0, "a command was not 0");
    require(std::ranges::max(shifted_) <= 0xff, "a level had more than 8 bits");
    latched_ = shifted_;
    pins_.bitCount = pins_.pulses = 0;
}

void Drivers::setPortD(quint8 pins) {
    const int line = pins >> 4 & (kLines - 1);
    const bool wasEnabled = std::exchange(pins_.isEnabled, (pins & 0x80) != 0);
    require(std::exchange(pins_.line, line) == line || !(wasEnabled || pins_.isEnabled),
            "the line changed while it was lit");
    if (pins_.isEnabled && !wasEnabled)
        lightLine(line);
}

void Drivers::lightLine(int line) {
    require(line == pins_.nextLine, "the lines were not lit in turn");
    pins_.nextLine = (line + 1) % kLines;
    // The words are: command, B7..B0, G7..G4, command, G3..G0, R7..R0.
    for (Cell cell = 0; cell < kCellCount; ++cell) {
        const int column = xOf(cell) % 2 == 0 ? yOf(cell) : 7 - yOf(cell);
        if (line == (xOf(cell) < 2 ? 7 - zOf(cell) : zOf(cell)))
            frame_.lights[cell] = {.red = quint8(latched_[25 - column]),
                                   .green = quint8(latched_[(column < 4 ? 17 : 16) - column]),
                                   .blue = quint8(latched_[8 - column])};
    }
    if (pins_.nextLine == 0 && onScan)
        onScan(frame_);
}

void Drivers::require(bool isKept, const char* rule) {
    if (!isKept && !faults_.contains(QLatin1String(rule)))
        faults_ += QLatin1String(rule);
}

} // namespace brick::cube
