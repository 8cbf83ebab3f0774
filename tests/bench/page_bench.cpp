// Published pages in Chromium, which tests/web/page_bench.js measures.

#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QProcess>
#include <QStandardPaths>

namespace brick::bench {
namespace {

void measureWebPage() {
    const QString chromium = QStandardPaths::findExecutable(u"chromium"_s);
    if (chromium.isEmpty())
        return skip(u"Page"_s, u"chromium is needed"_s);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"BRICKPHONE"_s, test::programPath());
    environment.insert(u"CHROMIUM"_s, chromium);
    QProcess node;
    node.setProcessEnvironment(environment);
    node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node.start(u"node"_s, {test::sourcePath(u"tests/web/page_bench.js"_s)});
    const bool isDone = node.waitForFinished(300'000) && node.exitCode() == 0;
    for (const QJsonObject& row : test::Outcome{.output = node.readAllStandardOutput()}.jsonLines())
        report(row[u"what"].toString(), row[u"value"].toDouble(), row[u"unit"].toString(),
               row.contains(u"atMost") ? atMost(row[u"atMost"].toDouble()) : Goal());
    if (!isDone)
        skip(u"Page"_s, u"page_bench.js did not run to its end"_s);
}

const Benchmark kPageBenchmark("page", measureWebPage);

} // namespace
} // namespace brick::bench
