#include "tests/support/program.h"

#include "support/literals.h"
#include "support/system.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QProcess>

namespace brick::test {

QList<QJsonObject> Outcome::jsonLines() const {
    QList<QJsonObject> objects;
    for (const QByteArray& line : output.split('\n'))
        if (!line.isEmpty())
            objects += QJsonDocument::fromJson(line).object();
    return objects;
}

QString programPath() {
    return qEnvironmentVariable("BRICKPHONE_TEST_PROGRAM",
                                buildPath(kIsWindows ? u"bin/brickphone.exe"_s : u"bin/brickphone"_s));
}

Outcome runProgram(const QStringList& arguments) {
    constexpr int kPatienceMs = 60'000;
    QProcess process;
    process.start(programPath(), arguments);
    process.closeWriteChannel();
    const bool hasExited =
        process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace brick::test
