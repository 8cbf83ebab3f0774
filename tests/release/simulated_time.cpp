#include "tests/release/simulated_time.h"

#include "core/snake/solver/budget.h"
#include "support/background_job.h"
#include "support/clock.h"

#include <QCoreApplication>
#include <QHash>
#include <QRandomGenerator>
#include <QThreadPool>

#include <algorithm>
#include <memory>

/// What every dispatcher of a window calls. Qt exports it, but its header is in a package of its own.
class Q_GUI_EXPORT QWindowSystemInterface {
public:
    static bool sendWindowSystemEvents(QEventLoop::ProcessEventsFlags flags);
};

namespace brick::test {
namespace {

/// Long enough for the user to act between the start of a job and its result.
constexpr qint64 kMillisBetweenJobs = 100;
/// A search then ends after a number of looks at its clock, and soon.
constexpr std::chrono::milliseconds kTimeOfOneLook{4};

qint64 nowInMillis = 0;

} // namespace

SimulatedTime::SimulatedTime(quint32 seed) {
    QCoreApplication::setEventDispatcher(this);
    QHashSeed::setDeterministicGlobalSeed();
    // Qt refuses seed() for this one.
    std::construct_at(QRandomGenerator::global(), seed);
    simulatedClock = [] { return std::chrono::nanoseconds(std::chrono::milliseconds(nowInMillis)); };
    solver::Budget::now = [] {
        thread_local std::chrono::steady_clock::time_point time;
        return time += kTimeOfOneLook;
    };
    backgroundPool()->setMaxThreadCount(1);
    backgroundPool()->start([this] { jobsMayRun_.acquire(); });
}

void SimulatedTime::closingDown() {
    jobsMayRun_.release();
    backgroundPool()->waitForDone();
}

bool SimulatedTime::processEvents(QEventLoop::ProcessEventsFlags flags) {
    isInterrupted_ = false;
    deliverEvents(flags);
    if (flags.testFlag(QEventLoop::WaitForMoreEvents) && !isInterrupted_)
        fireNextTimer();
    return false;
}

void SimulatedTime::deliverEvents(QEventLoop::ProcessEventsFlags flags) {
    constexpr int kMostRounds = 10'000;
    for (int round = 0; round == 0 || (hasEvents_ && !isInterrupted_); ++round) {
        if (round == kMostRounds)
            qFatal("The window keeps posting events to itself.");
        // The global pool cannot be held back, since painting uses it. Its results go first, wherever they
        // fell among the other events.
        for (const QEvent::Type type : {QEvent::FutureCallOut, QEvent::None}) {
            QThreadPool::globalInstance()->waitForDone();
            hasEvents_ = false;
            QCoreApplication::sendPostedEvents(nullptr, type);
        }
        if (QWindowSystemInterface::sendWindowSystemEvents(flags))
            hasEvents_ = true;
    }
}

void SimulatedTime::fireNextTimer() {
    const auto next = std::ranges::min_element(
        timers_, {}, [](const auto& entry) { return std::pair(entry.second.isFiring, entry.second.due); });
    if (next == timers_.end() || next->second.isFiring || next->second.due.first > nextJobs_)
        return runBackgroundJobs();
    const int id = next->first;
    Timer& timer = next->second;
    nowInMillis = std::max(nowInMillis, timer.due.first);
    schedule(timer);
    timer.isFiring = true;
    QTimerEvent event(id);
    QCoreApplication::sendEvent(timer.object, &event);
    if (timers_.contains(id))
        timers_[id].isFiring = false;
}

void SimulatedTime::runBackgroundJobs() {
    nowInMillis = std::exchange(nextJobs_, nextJobs_ + kMillisBetweenJobs);
    backgroundPool()->start([this] {
        jobsHaveRun_.release();
        jobsMayRun_.acquire();
    });
    jobsMayRun_.release();
    jobsHaveRun_.acquire();
}

void SimulatedTime::schedule(Timer& timer) {
    // A timer with no interval would otherwise keep the clock from ever moving.
    timer.due = {nowInMillis + std::max<qint64>(timer.interval, 1), ++timersStarted_};
}

void SimulatedTime::registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) {
    schedule(timers_[id] = {object, interval, type});
}

bool SimulatedTime::unregisterTimers(QObject* object) {
    return std::erase_if(timers_, [object](const auto& entry) { return entry.second.object == object; }) > 0;
}

QList<QAbstractEventDispatcher::TimerInfo> SimulatedTime::registeredTimers(QObject* object) const {
    QList<TimerInfo> found;
    for (const auto& [id, timer] : timers_)
        if (timer.object == object)
            found.append({id, int(timer.interval), timer.type});
    return found;
}

int SimulatedTime::remainingTime(int id) {
    return timers_.contains(id) ? int(std::max<qint64>(timers_[id].due.first - nowInMillis, 0)) : -1;
}

InstantAnimations::InstantAnimations() {
    connect(this, &QAnimationDriver::started, &frames_, [this] {
        elapsed_ = 0;
        frames_.start(16);
    });
    connect(this, &QAnimationDriver::stopped, &frames_, &QTimer::stop);
    frames_.callOnTimeout(this, [this] {
        elapsed_ += 10'000;
        advance();
    });
    install();
}

} // namespace brick::test
