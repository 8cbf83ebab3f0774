#pragma once

// What Lua needs of snprintf and strtof. The C library's follow the locale, and are too large for the board.

#include <cstddef>

namespace brick::script {

/// `pattern` has exactly one conversion, which Lua has checked. These give the length of what they wrote.
int printValue(char* buffer, std::size_t room, const char* pattern, int value);
int printValue(char* buffer, std::size_t room, const char* pattern, float value);
int printValue(char* buffer, std::size_t room, const char* pattern, const char* value);

/// Reads a decimal number, and sets `end` to what follows it, or to `text` if there is none.
float parseDecimal(const char* text, char** end);

} // namespace brick::script
