// The real window, off screen.

#include "app/window/main_window.h"
#include "editor/document/document.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/editor/largest_pack.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

namespace brick::bench {
namespace {

/// From the View menu's item until the page is painted, in a window that has shown only the phone.
double firstOpeningMs(const Pack& pack, const QString& page) {
    app::Services services{snake::Page::MainMenu};
    std::ignore = services.document().openUnsaved({pack});
    app::MainWindow window(services, app::Launch());
    window.show();
    QApplication::processEvents();
    for (QAction* action : test::menuOf(window, u"View").actions())
        if (action->text() == page)
            return medianMs(1, [&] {
                action->trigger();
                QApplication::processEvents();
            });
    qFatal("The View menu has no %s", qPrintable(page));
}

void measurePages() {
    // The off-screen platform warns of each window's size hints.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
    const std::array<std::pair<QString, Pack>, 2> packs{
        {{u"built-in"_s, editor::Document().pack()}, {u"largest"_s, test::largestPack()}}};
    for (const QString& page : {u"Packs"_s, u"Cube"_s, u"Devices"_s}) {
        for (const auto& [name, pack] : packs) {
            std::vector<double> times(5);
            for (double& time : times)
                time = firstOpeningMs(pack, page);
            report(u"Window: opening the %1 page, %2 pack"_s.arg(page, name), centile(times, 0.5), u"ms"_s,
                   atMost(100));
        }
    }
}

const Benchmark kWindowBenchmark("window", measurePages);

} // namespace
} // namespace brick::bench
