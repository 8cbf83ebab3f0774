// Small stand-ins for parts of the C library and of the compiler's own. They save 7 KB of flash.

#include "core/script/game.h"

#include <pico.h>

namespace {

/// It serves a game in Lua, of which one runs at a time, and before that the expanding of the built-in pack.
/// The linker finds room for it.
alignas(8) std::byte __uninitialized_ram(block)[brick::script::Game::kMostStateBytes];

} // namespace

// The libraries call these by name.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

void* malloc(std::size_t size) {
    return size <= sizeof block ? block : nullptr;
}

void free(void* /*memory*/) {}

/// The watchdog then starts the board again.
void abort() {
    __builtin_trap();
}

/// The program never ends, so no destructor has to be remembered.
int atexit(void (* /*function*/)()) {
    return 0;
}

/// sqrtf() and fmodf() set it, and nothing reads it.
int* __errno() {
    static int ignored = 0;
    return &ignored;
}

float __aeabi_fadd(float a, float b);
double __aeabi_dadd(double a, double b);

float __aeabi_fsub(float a, float b) {
    return __aeabi_fadd(a, -b);
}

double __aeabi_dsub(double a, double b) {
    return __aeabi_dadd(a, -b);
}
}
// NOLINTEND(bugprone-reserved-identifier)
