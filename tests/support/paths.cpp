#include "tests/support/paths.h"

namespace brick::test {

QString sourcePath(const QString& relative) {
    return QString::fromUtf8(BRICKPHONE_SOURCE_DIR "/") + relative;
}

QString buildPath(const QString& relative) {
    return QString::fromUtf8(BRICKPHONE_BUILD_DIR "/") + relative;
}

} // namespace brick::test
