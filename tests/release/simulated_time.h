#pragma once

#include <QAbstractEventDispatcher>
#include <QAnimationDriver>
#include <QSemaphore>
#include <QTimer>

#include <atomic>
#include <map>

namespace brick::test {

/// An event dispatcher under which the window does the same in every run, however busy the machine is.
///
/// Once every event is handled, its clock jumps to the next timer. The phone and the solver read its clocks,
/// and work in other threads ends at set moments. Nothing from outside arrives: no file watch, port or pipe.
class SimulatedTime : public QAbstractEventDispatcher {
public:
    /// Make it before the application, which then owns it. `seed` is for all that the program does at random.
    explicit SimulatedTime(quint32 seed);

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;
    void wakeUp() override { hasEvents_ = true; }
    void interrupt() override { isInterrupted_ = true; }
    void closingDown() override;

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override;
    bool unregisterTimer(int id) override { return timers_.erase(id) > 0; }
    bool unregisterTimers(QObject* object) override;
    QList<TimerInfo> registeredTimers(QObject* object) const override;
    int remainingTime(int id) override;

    void registerSocketNotifier(QSocketNotifier* /*notifier*/) override {}
    void unregisterSocketNotifier(QSocketNotifier* /*notifier*/) override {}

private:
    struct Timer {
        QObject* object = nullptr;
        qint64 interval = 0;
        Qt::TimerType type = Qt::CoarseTimer;
        /// The time, and then the order of starting.
        std::pair<qint64, qint64> due;
        bool isFiring = false;
    };

    void schedule(Timer& timer);
    void deliverEvents(QEventLoop::ProcessEventsFlags flags);
    void fireNextTimer();
    /// Runs the background jobs that wait, in order, and holds back later ones.
    void runBackgroundJobs();

    std::map<int, Timer> timers_;
    qint64 timersStarted_ = 0;
    qint64 nextJobs_ = 0;
    QSemaphore jobsMayRun_;
    QSemaphore jobsHaveRun_;
    std::atomic<bool> hasEvents_ = false;
    std::atomic<bool> isInterrupted_ = false;
};

/// Qt's animations go by the real clock, and some hide a widget as they end. With this they take one frame.
class InstantAnimations : public QAnimationDriver {
public:
    InstantAnimations();

    qint64 elapsed() const override { return elapsed_; }

private:
    QTimer frames_;
    qint64 elapsed_ = 0;
};

} // namespace brick::test
