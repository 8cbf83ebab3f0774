#include "core/script/sandbox/sandbox.h"

#include "core/engine/number_text.h"
#include "core/script/sandbox/lua_api.h"

#include <algorithm>
#include <utility>

namespace brick::script {

bool Sandbox::run(int (*function)(lua_State*)) {
    if (!error().empty())
        return false;
    Jump exit;
    exit_ = &exit;
    running_ = this;
    start_ = host_.clock();
    steps_ = stepsInHand_ = 0;
    exit.run([&] {
        if (lua_ == nullptr)
            lua_ = lua_newstate(reallocate, this);
        lua_pushcfunction(lua_, stopAtError);
        lua_pushcfunction(lua_, function);
        // What comes back without calling the handler is an overflow within the handler's own call.
        if (lua_pcall(lua_, 0, 0, 1) != LUA_OK)
            stop("stack overflow");
        lua_settop(lua_, 0);
    });
    steps_ -= stepsInHand_;
    attempt_ = nullptr;
    exit_ = nullptr;
    running_ = nullptr;
    return error().empty();
}

std::size_t Sandbox::liveMemory() {
    const int steps = steps_;
    run([](lua_State* lua) { return lua_gc(lua, LUA_GCCOLLECT); });
    steps_ = steps;
    return arena_.used();
}

void Sandbox::takeMoreSteps() {
    constexpr int kHandful = 2048;
    steps_ += kHandful - std::exchange(stepsInHand_, kHandful);
    if (steps_ - kHandful > kMostSteps || host_.clock() - start_ > kLongestFrame)
        stop("this frame takes too long; is a loop endless?");
}

void* Sandbox::reallocate(void* sandbox, void* memory, std::size_t oldSize, std::size_t size) {
    constexpr std::size_t kBytesInStep = 16;
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    if (size == 0) {
        if (memory != nullptr)
            self.arena_.release(memory);
        return nullptr;
    }
    // For a new block, `oldSize` is the type of its object. Strings are not numbered, since whether one is
    // made anew depends on when garbage was collected.
    const bool isNumbered = memory == nullptr && oldSize >= LUA_TTABLE && oldSize <= LUA_TTHREAD;
    void* block = memory != nullptr ? self.arena_.resize(memory, size)
                                    : self.arena_.allocate(size, isNumbered ? self.objectCount_ + 1 : 0);
    if (block != nullptr && isNumbered)
        ++self.objectCount_;
    charge(2 + self.arena_.takeWork() + int(std::min(size, kMostMemory) / kBytesInStep));
    return block;
}

int Sandbox::stopAtError(lua_State* lua) {
    const bool hasText =
        lua_isstring(lua, 1) != 0 || (luaL_callmeta(lua, 1, "__tostring") != 0 && lua_isstring(lua, -1) != 0);
    running_->stop(hasText ? lua_tostring(lua, -1) : "an error that is not text");
}

void Sandbox::stop(const char* cause) {
    // Finding the line is work too.
    steps_ -= std::exchange(stepsInHand_, kMostSteps) - kMostSteps;
    std::string_view message = *cause != '\0' ? cause : "an error with no text";
    // Each coroutine that an error leaves puts its own place in front. The last is where it happened.
    while (sizeOfPlace(message) > 0 && sizeOfPlace(withoutPlace(message)) > 0)
        message = withoutPlace(message);
    if (sizeOfPlace(message) == 0)
        addPlace();
    addToError(message);
    exit_->leave();
}

void Sandbox::stopForMemory() {
    constexpr int kDeep = 300;
    lua_Debug call;
    stop(lua_getstack(&thread(), kDeep, &call) != 0 ? "stack overflow" : "out of memory");
}

void Sandbox::limitStack(std::size_t bytes) {
    if (std::uintptr_t(exit_) - std::uintptr_t(&bytes) > bytes)
        stop("C stack overflow");
}

std::size_t Sandbox::sizeOfPlace(std::string_view message) const {
    const std::size_t end = message.find(": ");
    const std::size_t colon = message.rfind(':', end - 1);
    const bool isPlace = end != std::string_view::npos && colon < end &&
                         message.find_first_not_of("0123456789", colon + 1) == end &&
                         host_.hasScript({message.data(), colon});
    return isPlace ? end + 2 : 0;
}

std::string_view Sandbox::withoutPlace(std::string_view message) const {
    message.remove_prefix(sizeOfPlace(message));
    return message;
}

void Sandbox::addPlace() {
    for (const Attempt* attempt = attempt_; attempt != nullptr; attempt = attempt->outer) {
        lua_Debug call;
        for (int level = 0; lua_getstack(attempt->thread, level, &call) != 0; ++level) {
            lua_getinfo(attempt->thread, "Sl", &call);
            if (call.currentline > 0 && call.source[0] == '=' && host_.hasScript(call.source + 1)) {
                const NumberText line(call.currentline);
                for (const auto part : std::array<std::string_view, 4>{call.source + 1, ":", line, ": "})
                    addToError(part);
                return;
            }
        }
    }
    addToError("main:1: ");
}

void Sandbox::addToError(std::string_view text) {
    const std::size_t size = error().size();
    std::copy_n(text.begin(), std::min(text.size(), error_.size() - 1 - size), error_.begin() + size);
}

} // namespace brick::script
