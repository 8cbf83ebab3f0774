#include "device/job.h"

#include <QEventLoop>

namespace brick {

void Job::start(Task<> task) {
    running_.emplace(supervise(std::move(task))).start();
}

Task<> Job::supervise(Task<> task) {
    Result<> result;
    try {
        co_await task;
    } catch (const Failure& failure) {
        result = failure.problem;
    } catch (const std::exception& error) {
        result =
            Problem{tr("An internal error stopped the job: %1").arg(QString::fromLocal8Bit(error.what()))};
    } catch (...) {
        result = Problem{tr("An internal error stopped the job.")};
    }
    // A coroutine cannot destroy itself, so this one waits here until the timer does it.
    QTimer last;
    connect(&last, &QTimer::timeout, this, [this, result] {
        running_.reset();
        emit finished(result);
    });
    last.start(0);
    co_await std::suspend_always();
}

Result<> runToEnd(Task<> task) {
    QEventLoop loop;
    Job job;
    Result<> outcome;
    QObject::connect(&job, &Job::finished, &loop, [&](const Result<>& result) {
        outcome = result;
        loop.quit();
    });
    job.start(std::move(task));
    loop.exec();
    return outcome;
}

} // namespace brick
