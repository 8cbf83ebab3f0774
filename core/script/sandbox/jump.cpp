#include "core/script/sandbox/jump.h"

namespace brick::script {

#ifdef __wasm__

// WebAssembly has no setjmp, so the page throws and catches. See web/page/player.js.

struct Call {
    void (*function)(void*);
    void* argument;
};

__attribute__((import_module("browser"), import_name("runJump"))) void runJump(Jump* jump, Call* call);
[[noreturn]] __attribute__((import_module("browser"), import_name("leaveJump"))) void leaveJump(Jump* jump);

__attribute__((export_name("enterJump"))) void enterJump(Call* call) {
    call->function(call->argument);
}

// `call` gives this function a stack frame, and returning from that puts the stack pointer right again.
[[gnu::noinline]] void Jump::run(void (*function)(void*), void* argument) {
    Call call{function, argument};
    runJump(this, &call);
}

void Jump::leave() {
    leaveJump(this);
}

#else

void Jump::run(void (*function)(void*), void* argument) {
    if (setjmp(target_) == 0)
        function(argument);
}

void Jump::leave() {
    std::longjmp(target_, 1);
}

#endif

} // namespace brick::script
