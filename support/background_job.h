#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace brick {

/// For QtConcurrent::run(). The global pool has one thread a core, so on a small machine a search of some
/// seconds would hold up everything behind it. This one has enough threads for every job to start at once.
inline QThreadPool* backgroundPool() {
    static struct Pool : QThreadPool {
        Pool() { setMaxThreadCount(16); }
    } pool;
    return &pool;
}

/// Runs one piece of work at a time off the GUI thread, and hands each result to `receive` on the GUI thread.
template <class Value>
class BackgroundJob {
public:
    explicit BackgroundJob(std::function<void(const Value&)> receive) {
        QObject::connect(
            &watcher_, &QFutureWatcherBase::resultReadyAt, &watcher_,
            [this, receive = std::move(receive)](int index) { receive(watcher_.resultAt(index)); });
    }
    ~BackgroundJob() { cancel(); }

    /// `work` takes a QPromise<Value>&. It may outlive the job, so it must hold copies of all that it uses.
    template <class Work>
    void start(Work work) {
        cancel();
        watcher_.setFuture(QtConcurrent::run(backgroundPool(), std::move(work)));
    }

    /// Returns at once. No more results arrive.
    void cancel() { watcher_.cancel(); }

private:
    QFutureWatcher<Value> watcher_;
};

} // namespace brick
