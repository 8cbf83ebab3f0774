#pragma once

#include <chrono>
#include <functional>

namespace brick::solver {

/// Tells a search when to give up: after a time, or when another thread cancels it.
class Budget {
public:
    /// A test that must repeat itself exactly puts a clock of its own here.
    static inline std::chrono::steady_clock::time_point (*now)() = std::chrono::steady_clock::now;

    explicit Budget(std::chrono::milliseconds time, std::function<bool()> isCancelled = {})
        : deadline_(now() + time), isCancelled_(std::move(isCancelled)) {}

    bool isSpent() const { return now() >= deadline_ || (isCancelled_ && isCancelled_()); }

private:
    std::chrono::steady_clock::time_point deadline_;
    std::function<bool()> isCancelled_;
};

} // namespace brick::solver
