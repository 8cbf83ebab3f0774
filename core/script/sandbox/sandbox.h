#pragma once

#include "core/script/sandbox/arena.h"
#include "core/script/sandbox/jump.h"

#include <string_view>

struct lua_State;

// The desktop may run scripts on several threads. The other ports have only one.
#if defined(__wasm__) || defined(__ARM_ARCH_6M__)
#define BRICK_PER_THREAD constinit
#else
#define BRICK_PER_THREAD constinit thread_local __attribute__((tls_model("initial-exec")))
#endif

namespace brick::script {

/// A Lua state within the limits of budget.h.
///
/// A script that passes a limit gets no error that it could catch: run() returns at once, and the state is
/// never used again. That leaks nothing, since all of it is in the arena.
class Sandbox {
public:
    class Host {
    public:
        /// Whether `name` is one of the scripts, rather than text that one of them has loaded.
        virtual bool hasScript(std::string_view name) const = 0;
        /// May stand still, on a port that is quick enough for kMostSteps.
        virtual Millis clock() const = 0;

    protected:
        ~Host() = default;
    };

    explicit Sandbox(Host& host) : host_(host) {}

    /// Calls `function` in Lua with a new budget. False if it failed, or if any earlier call did.
    bool run(int (*function)(lua_State*));

    /// Such as "main:12: attempt to call a nil value"; empty until a call fails.
    std::string_view error() const { return error_.data(); }
    /// Of the last run().
    int steps() const { return steps_; }
    /// Collects the garbage, which no script can tell, and gives the bytes that are still in use.
    std::size_t liveMemory();
    Host& host() const { return host_; }

    // The rest is for code that runs within run().

    static Sandbox& running() { return *running_; }

    /// Counts work, where Lua's state is not fit to be looked at. The next spend() stops if it was too much.
    static void charge(int steps) { stepsInHand_ -= steps; }
    /// Counts work, and stops the script if that is more than a frame may take.
    static void spend(int steps) {
        if (isUsedUpBy(steps)) [[unlikely]]
            running_->takeMoreSteps();
    }
    static bool isUsedUpBy(int steps) { return (stepsInHand_ -= steps) < 0; }
    void takeMoreSteps();
    /// Ends run() with an error at the line that is running.
    [[noreturn]] void stop(const char* cause);
    [[noreturn]] void stopForMemory();
    /// Stops if run() has taken more than this of the C stack.
    void limitStack(std::size_t bytes);

    /// What stands for an object's address: how many objects were made before it.
    int numberOf(const void* object) const { return int(arena_.labelOf(object)); }
    lua_State& thread() const { return *attempt_->thread; }

    /// Lua's `try`.
    template <class Body>
    void attempt(lua_State* thread, Jump& jump, Body body) {
        const Attempt inner{thread, attempt_};
        attempt_ = &inner;
        jump.run(body);
        attempt_ = inner.outer;
    }

private:
    struct Attempt {
        lua_State* thread;
        const Attempt* outer;
    };

    static void* reallocate(void* sandbox, void* memory, std::size_t oldSize, std::size_t size);
    static int stopAtError(lua_State* lua);
    /// Of the "main:12: " that it starts with; 0 if it starts otherwise.
    std::size_t sizeOfPlace(std::string_view message) const;
    std::string_view withoutPlace(std::string_view message) const;
    void addPlace();
    void addToError(std::string_view text);

    static inline BRICK_PER_THREAD Sandbox* running_ = nullptr;
    /// The budget is handed out a little at a time, so that counting a step is one subtraction.
    static inline BRICK_PER_THREAD int stepsInHand_ = 0;

    Host& host_;
    lua_State* lua_ = nullptr;
    const Attempt* attempt_ = nullptr;
    Jump* exit_ = nullptr;
    Millis start_{};
    int steps_ = 0;
    std::uint32_t objectCount_ = 0;
    std::array<char, 256> error_{};
    Arena arena_;
};

} // namespace brick::script
