#pragma once

#include <QJsonObject>
#include <QStringList>

namespace brick::test {

struct Outcome {
    /// -1 after a crash or a minute's wait.
    int status = -1;
    QByteArray output;
    QString errors;

    /// Each line of the output as a JSON object.
    QList<QJsonObject> jsonLines() const;
};

QString programPath();

/// Runs the real executable to its end.
Outcome runProgram(const QStringList& arguments);

} // namespace brick::test
