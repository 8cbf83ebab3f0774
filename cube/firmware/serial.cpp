#include "cube/firmware/serial.h"

#include "cube/logic/tether.h"

#include <avr/interrupt.h>
#include <avr/pgmspace.h>

namespace serial {
namespace {

/// 11 ms of input, since a tethered frame may wait 10 ms to be shown.
constexpr uint8_t kInputSize = 128;

volatile uint8_t input[kInputSize];
volatile uint8_t written = 0;
uint8_t taken = 0;

void send(char character) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = character;
}

} // namespace

ISR(USART_RX_vect) {
    const uint8_t place = written;
    input[place % kInputSize] = UDR0;
    written = place + 1;
}

void start() {
    UCSR0A = _BV(U2X0);
    UBRR0 = F_CPU / 8 / brick::cube::kTetherBaudRate - 1;
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

bool takeOverflow() {
    const uint8_t end = written;
    if (uint8_t(end - taken) <= kInputSize)
        return false;
    taken = end;
    return true;
}

bool hasInput() {
    return taken != written;
}

uint8_t read() {
    return input[taken++ % kInputSize];
}

void print(const char* text) {
    while (const char character = pgm_read_byte(text++))
        send(character);
}

void printNumber(uint32_t number) {
    if (number >= 10)
        printNumber(number / 10);
    send('0' + number % 10);
}

void printHex(const void* bytes, uint8_t size) {
    for (uint8_t place = 0; place < 2 * size; ++place) {
        const uint8_t byte = static_cast<const uint8_t*>(bytes)[place / 2];
        const uint8_t digit = place % 2 == 0 ? byte / 16 : byte % 16;
        send(digit < 10 ? '0' + digit : 'a' - 10 + digit);
    }
}

} // namespace serial
