#pragma once

// The test classes of script_test, each in a file of its own.

#include "support/files.h"

#include <QObject>
#include <QTemporaryDir>

#include <memory>

namespace brick::test {

std::unique_ptr<QObject> makeSandboxTest();
std::unique_ptr<QObject> makeApiTest();
std::unique_ptr<QObject> makeGameFilesTest();
std::unique_ptr<QObject> makeMapImportTest();

/// Gives the file's path.
inline QString savedIn(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes) {
    orFail(writeFile(folder.filePath(name), bytes));
    return folder.filePath(name);
}

} // namespace brick::test
