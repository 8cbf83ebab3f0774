#pragma once

// The benchmark's parts. Each file in this folder registers its measurements with a Benchmark object at
// namespace scope; main.cpp runs them and prints one table.

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace brick::bench {

struct Goal {
    enum class Kind { None, AtMost, AtLeast };

    Kind kind = Kind::None;
    double value = 0;
};

inline Goal atMost(double value) {
    return {Goal::Kind::AtMost, value};
}
inline Goal atLeast(double value) {
    return {Goal::Kind::AtLeast, value};
}

/// Prints one row of the table.
void report(const QString& what, double value, const QString& unit, Goal goal = {});
/// For a row that this machine cannot measure, with the reason.
void skip(const QString& what, const QString& reason);

/// Registers `run` under `name`, by which the command line can pick it. A QApplication exists when it runs.
struct Benchmark {
    Benchmark(const char* name, void (*run)());
};

/// The value below which `share` of the values lie.
inline double centile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[std::min(std::size_t(share * double(values.size())), values.size() - 1)];
}

/// The median time of `work`, in milliseconds.
inline double medianMs(int rounds, const std::function<void()>& work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    return centile(times, 0.5);
}

} // namespace brick::bench
