#pragma once

#include <stdint.h>

namespace serial {

void start();

bool hasInput();
uint8_t read();

/// These wait until all is sent. `text` lies in flash: use PSTR().
void print(const char* text);
void printNumber(uint32_t number);

} // namespace serial
