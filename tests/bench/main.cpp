// brickphone-bench [NAME...]: runs the named benchmarks, or all, and prints a Markdown table.

#include "support/literals.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <map>

namespace brick::bench {
namespace {

std::map<QString, void (*)()>& registry() {
    static std::map<QString, void (*)()> benchmarks;
    return benchmarks;
}

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(u" | ")));
    std::fflush(stdout);
}

QString figure(double value, const QString& unit) {
    const int decimals = value >= 100 || value == std::floor(value) ? 0
                         : value >= 10                              ? 1
                         : value >= 0.1                             ? 2
                                                                    : 3;
    return (QLocale(QLocale::English).toString(value, 'f', decimals) + u' ' + unit).trimmed();
}

} // namespace

Benchmark::Benchmark(const char* name, void (*run)()) {
    registry().emplace(QLatin1String(name), run);
}

void report(const QString& what, double value, const QString& unit, Goal goal) {
    if (goal.kind == Goal::Kind::None)
        return printRow({what, figure(value, unit), {}, {}});
    const bool isCeiling = goal.kind == Goal::Kind::AtMost;
    const bool isMet = isCeiling ? value <= goal.value : value >= goal.value;
    printRow({what, figure(value, unit),
              (isCeiling ? u"at most "_s : u"at least "_s) + figure(goal.value, unit),
              isMet ? u"yes"_s : u"NO"_s});
}

void skip(const QString& what, const QString& reason) {
    printRow({what, u"not measured: "_s + reason, {}, {}});
}

} // namespace brick::bench

int main(int argc, char** argv) {
    using namespace brick;
    using namespace brick::bench;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath(u"config"_s).toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath(u"data"_s).toUtf8());
    // No real board is found there.
    qputenv("BRICKPHONE_DEVICE_ROOT", home.filePath(u"devices"_s).toUtf8());
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    const QStringList chosen = QApplication::arguments().mid(1);
    for (const QString& name : chosen) {
        if (!registry().contains(name)) {
            std::fprintf(stderr, "No benchmark is called %s. There are:\n", qUtf8Printable(name));
            for (const auto& benchmark : registry())
                std::fprintf(stderr, "  %s\n", qUtf8Printable(benchmark.first));
            return 2;
        }
    }
    std::puts("| Work | Measured | Goal | Met |\n|---|---|---|---|");
    for (const auto& [name, run] : registry())
        if (chosen.isEmpty() || chosen.contains(name))
            run();
    return 0;
}
