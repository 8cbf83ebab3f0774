#pragma once

// Work with a board is mostly waiting. As coroutines it reads from top to bottom, never blocks the event
// loop, and is cancelled by destroying the Task.

#include "support/result.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <coroutine>
#include <exception>
#include <optional>

namespace brick {

namespace detail {

template <class Value>
struct TaskValue {
    void return_value(Value given) { value = std::move(given); }
    Value take() { return *std::move(value); } // NOLINT(bugprone-unchecked-optional-access)

    std::optional<Value> value;
};

template <>
struct TaskValue<void> {
    void return_void() {}
    void take() {}
};

} // namespace detail

/// A coroutine that starts when it is awaited.
template <class Value = void>
class [[nodiscard]] Task {
public:
    struct promise_type : detail::TaskValue<Value> { // NOLINT(readability-identifier-naming)
        struct ResumeCaller : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) const noexcept {
                return self.promise().caller;
            }
        };

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() const { return {}; }
        ResumeCaller final_suspend() const noexcept { return {}; }
        void unhandled_exception() { exception = std::current_exception(); }

        std::coroutine_handle<> caller = std::noop_coroutine();
        std::exception_ptr exception;
    };

    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    ~Task() {
        if (handle_)
            handle_.destroy();
    }

    /// For a Task that nothing awaits.
    void start() { handle_.resume(); }

    bool await_ready() const { return false; }
    std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
        handle_.promise().caller = caller;
        return handle_;
    }
    Value await_resume() {
        if (handle_.promise().exception)
            std::rethrow_exception(handle_.promise().exception);
        return handle_.promise().take();
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

/// Awaits a signal, and goes on from the event loop.
template <class Sender, class Signal>
class Emitted : public std::suspend_always {
public:
    Emitted(const Sender* sender, Signal signal) : sender_(sender), signal_(signal) {}

    void await_suspend(std::coroutine_handle<> waiter) {
        QObject::connect(
            sender_, signal_, &receiver_, [waiter] { waiter.resume(); }, Qt::QueuedConnection);
    }

private:
    const Sender* sender_;
    Signal signal_;
    /// Dies when the wait ends or is cancelled, and takes any call that is still queued with it.
    QObject receiver_;
};

inline Task<> pause(std::chrono::milliseconds length) {
    QTimer timer;
    timer.start(length);
    co_await Emitted(&timer, &QTimer::timeout);
}

} // namespace brick
