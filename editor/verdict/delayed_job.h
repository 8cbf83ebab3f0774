#pragma once

#include "support/background_job.h"

#include <QTimer>

namespace brick::editor {

/// A BackgroundJob that begins only once no newer work has replaced it for a moment. A search for each cell
/// of a quick stroke would take every core, and the stroke would lag.
template <class Value>
class DelayedJob {
public:
    DelayedJob(std::chrono::milliseconds delay, std::function<void(const Value&)> receive)
        : job_(std::move(receive)) {
        timer_.setSingleShot(true);
        timer_.setInterval(delay);
        timer_.callOnTimeout(
            &timer_, [this] { job_.start([work = work_](QPromise<Value>& promise) { work(promise); }); });
    }

    void start(std::function<void(QPromise<Value>&)> work) {
        job_.cancel();
        work_ = std::move(work);
        timer_.start();
    }

    void cancel() {
        job_.cancel();
        timer_.stop();
    }

private:
    BackgroundJob<Value> job_;
    std::function<void(QPromise<Value>&)> work_;
    QTimer timer_;
};

} // namespace brick::editor
