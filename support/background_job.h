#pragma once

#include <QObject>

#include <functional>
#include <thread>

namespace brick {

/// Runs one piece of work at a time off the GUI thread. Nothing is heard from work that was cancelled.
class BackgroundJob : private QObject {
public:
    /// The work's line to the GUI thread.
    class Handle {
    public:
        /// The work must ask often, since cancel() waits for it.
        bool isCancelled() const { return stop_.stop_requested(); }

        /// Runs `deliver` on the GUI thread.
        void post(std::function<void()> deliver) const {
            QMetaObject::invokeMethod(receiver_, [stop = stop_, deliver = std::move(deliver)] {
                if (!stop.stop_requested())
                    deliver();
            });
        }

    private:
        friend BackgroundJob;
        Handle(QObject* receiver, std::stop_token stop) : receiver_(receiver), stop_(std::move(stop)) {}

        QObject* receiver_;
        std::stop_token stop_;
    };

    void start(std::function<void(const Handle&)> work) {
        cancel();
        thread_ = std::jthread(
            [this, work = std::move(work)](std::stop_token stop) { work(Handle(this, std::move(stop))); });
    }

    void cancel() { thread_ = {}; }

private:
    std::jthread thread_;
};

} // namespace brick
