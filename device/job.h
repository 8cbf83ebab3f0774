#pragma once

#include "device/task.h"

namespace brick {

/// Runs one Task at a time from the event loop. Whatever the task throws becomes its result.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// A task that is still running is cancelled.
    void start(Task<> task);
    /// Stops the task where it waits. finished() does not follow.
    void cancel() { running_.reset(); }
    bool isRunning() const { return running_.has_value(); }

signals:
    void finished(const brick::Result<>& result);

private:
    Task<> supervise(Task<> task);

    std::optional<Task<>> running_;
};

namespace detail {

template <class Value>
Task<> keep(Task<Value> task, std::optional<Value>& value) {
    value = co_await task;
}

} // namespace detail

/// Runs an event loop until `task` ends: for commands and tests, never for a window.
Result<> runToEnd(Task<> task);

template <class Value>
Result<Value> runToEnd(Task<Value> task) {
    std::optional<Value> value;
    const Result<> result = runToEnd(detail::keep(std::move(task), value));
    return value ? Result<Value>(std::move(*value)) : result.problem();
}

} // namespace brick
