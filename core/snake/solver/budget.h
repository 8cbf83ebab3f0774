#pragma once

#include <chrono>
#include <functional>

namespace brick::solver {

/// Tells a search when to give up: after a time, or when another thread cancels it.
class Budget {
public:
    explicit Budget(std::chrono::milliseconds time, std::function<bool()> isCancelled = {})
        : deadline_(std::chrono::steady_clock::now() + time), isCancelled_(std::move(isCancelled)) {}

    bool isSpent() const {
        return std::chrono::steady_clock::now() >= deadline_ || (isCancelled_ && isCancelled_());
    }

private:
    std::chrono::steady_clock::time_point deadline_;
    std::function<bool()> isCancelled_;
};

} // namespace brick::solver
