#pragma once

#include <stdint.h>

namespace serial {

void start();

/// Whether more has come than there was room for. All that waits is then dropped.
bool takeOverflow();
bool hasInput();
uint8_t read();

/// These wait until all is sent. `text` lies in flash: use PSTR().
void print(const char* text);
void printNumber(uint32_t number);
void printHex(const void* bytes, uint8_t size);

} // namespace serial
