#include "cube/firmware/scan.h"

#include "cube/logic/settings.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <util/atomic.h>
#include <util/delay_basic.h>

namespace scan {
namespace {

using namespace brick::cube;

// Port B leads to the two MY9221 drivers, and port D to the decoder that powers one line.
constexpr uint8_t kData = _BV(PB0);
constexpr uint8_t kClock = _BV(PB1);
constexpr uint8_t kSelect = _BV(PD4) | _BV(PD5) | _BV(PD6);
constexpr uint8_t kEnable = _BV(PD7);

constexpr uint8_t kLines = 8;
constexpr uint8_t kLinesPerBeat = 2 * kLines;
constexpr uint16_t kCyclesPerLine = F_CPU / 1000 * kFrameMs / kLinesPerBeat;
/// 40 us, at three cycles a round: the last line's transistor must be off, or it shows a ghost of the next.
constexpr uint8_t kSettleRounds = F_CPU / 1000000 * 40 / 3;

Frame frames[2];
volatile uint8_t front = 0;
volatile bool isBackReady = false;
volatile bool isLate = false;
volatile Timing swapTiming = Timing::AtOnce;
volatile uint8_t beatCount = 0;
/// The line that the drivers hold but do not show yet, counted through a beat.
uint8_t shiftedLine = 0;

/// The drivers take a bit on each edge of the clock. Writing to PINB toggles a pin.
void shiftZeros(uint8_t count) {
    PORTB &= ~kData;
    do
        PINB = kClock;
    while (--count != 0);
}

/// Unrolled, it takes three cycles a bit. `changes` has a 1 wherever the data pin must be toggled first.
template <uint8_t Bit>
[[gnu::always_inline]] inline void shiftFrom(uint8_t changes) {
    if (changes & Bit)
        PINB = kData;
    PINB = kClock;
    shiftFrom<Bit / 2>(changes);
}

template <>
inline void shiftFrom<0>(uint8_t /*changes*/) {}

void shiftLevel(uint8_t level) {
    shiftZeros(8);
    shiftFrom<0x80>(level ^ level >> 1);
}

/// Four columns of one colour, from the highest. Columns 4 to 7 run backwards along the odd x.
void shiftHighColumns(const Light* line, uint8_t Light::*channel) {
    for (uint8_t y = 0; y < kSide; ++y)
        shiftLevel(line[cellAt(1, y, 0)].*channel);
}

void shiftLowColumns(const Light* line, uint8_t Light::*channel) {
    for (uint8_t y = kSide; y-- > 0;)
        shiftLevel(line[cellAt(0, y, 0)].*channel);
}

void shiftLine(uint8_t number) {
    constexpr uint8_t kCommandBits = 16;
    const Light* line = &frames[front].lights[number < 4 ? cellAt(2, 0, number) : cellAt(0, 0, 7 - number)];
    shiftZeros(kCommandBits);
    shiftHighColumns(line, &Light::blue);
    shiftLowColumns(line, &Light::blue);
    shiftHighColumns(line, &Light::green);
    shiftZeros(kCommandBits);
    shiftLowColumns(line, &Light::green);
    shiftHighColumns(line, &Light::red);
    shiftLowColumns(line, &Light::red);
    PORTB &= ~kData;
}

/// The clock has been still since the last interrupt, which is far more than the 220 us that a latch needs.
void showShiftedLine() {
    PORTD &= ~kEnable;
    for (uint8_t edge = 0; edge < 8; ++edge) {
        PINB = kData;
        _delay_loop_1(2);
    }
    _delay_loop_1(kSettleRounds);
    PORTD = (PORTD & ~kSelect) | (shiftedLine % kLines) << PD4;
    PORTD |= kEnable;
}

void swapIfDue(bool isBeat) {
    if (isBeat)
        beatCount = beatCount + 1;
    if (!isBeat && swapTiming == Timing::OnTheBeat)
        return;
    if (isBackReady)
        front = front ^ 1;
    else if (swapTiming == Timing::OnTheBeat)
        isLate = true;
    isBackReady = false;
}

} // namespace

// It lasts longer than two bytes of the serial line, so it lets that line's short interrupt in.
ISR(TIMER1_COMPA_vect, ISR_NOBLOCK) {
    showShiftedLine();
    shiftedLine = (shiftedLine + 1) % kLinesPerBeat;
    if (shiftedLine % kLines == 0)
        swapIfDue(shiftedLine == 0);
    shiftLine(shiftedLine % kLines);
}

void start() {
    DDRB |= kData | kClock;
    DDRD |= kSelect | kEnable;
    shiftLine(shiftedLine);
    TCCR1B = _BV(WGM12) | _BV(CS10);
    OCR1A = kCyclesPerLine - 1;
    TCNT1 = 0;
    TIFR1 = _BV(OCF1A);
    TIMSK1 = _BV(OCIE1A);
}

void setTiming(Timing timing) {
    swapTiming = timing;
}

Frame* backFrame() {
    return isBackReady ? nullptr : &frames[front ^ 1];
}

void present() {
    // The block also keeps the compiler from moving the drawing after this.
    ATOMIC_BLOCK(ATOMIC_FORCEON) {
        isBackReady = true;
    }
}

uint8_t beats() {
    return beatCount;
}

bool takeLateness() {
    if (!isLate)
        return false;
    isLate = false;
    return true;
}

} // namespace scan
