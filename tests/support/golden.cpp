#include "tests/support/golden.h"

#include "support/files.h"
#include "support/literals.h"
#include "tests/support/paths.h"

#include <cstdio>

namespace brick::test {

QByteArray toText(const Canvas& frame) {
    QByteArray text;
    for (int y = 0; y < Canvas::kHeight; ++y) {
        for (int x = 0; x < Canvas::kWidth; ++x)
            text += frame.isInk({x, y}) ? '#' : '.';
        text += '\n';
    }
    return text;
}

bool matchesGolden(const Canvas& frame, const QString& name) {
    const QString path = sourcePath(u"tests/golden/%1.txt"_s.arg(name));
    const QByteArray text = toText(frame);
    if (qEnvironmentVariableIsSet("BRICKPHONE_UPDATE_GOLDEN") && !writeFile(path, text))
        return false;
    const auto golden = readFile(path, 2 * text.size());
    if (golden && *golden == text)
        return true;
    std::printf("This frame differs from %s:\n%s", qPrintable(path), text.constData());
    return false;
}

} // namespace brick::test
