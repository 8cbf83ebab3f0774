#pragma once

// Leaves nested calls at once, as Lua's errors do. No destructor runs on the way.

#ifndef __wasm__
#include <csetjmp>
#endif

namespace brick::script {

class Jump {
public:
    /// Calls `body()`, which may end early by calling leave().
    template <class Body>
    void run(Body body) {
        run([](void* erased) { (*static_cast<Body*>(erased))(); }, &body);
    }
    [[noreturn]] void leave();

private:
    void run(void (*function)(void*), void* argument);

#ifndef __wasm__
    std::jmp_buf target_;
#endif
};

} // namespace brick::script
