#pragma once

// What the tests of formats share: fixtures, and contents written as short text.

#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/editor/sketch.h"
#include "tests/support/paths.h"

namespace brick::test {

inline QString fixturePath(const QString& name) {
    return sourcePath(u"tests/fixtures/formats/"_s + name);
}

inline QByteArray fixture(const char* name) {
    return *readFile(fixturePath(QString::fromLatin1(name)), 1 << 20);
}

/// The inverse of sketchOf(), for one frame of ink, paper and transparency, with `zoom` pixels to a dot.
inline QImage imageFrom(const QString& sketch, int zoom = 1) {
    const QStringList rows = sketch.split(u'/');
    QImage image(int(rows.first().size()), int(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, rows[y][x] == u'#' ? 0xff43523d : rows[y][x] == u'.' ? 0xffc7f0d8 : 0);
    return image.scaled(image.size() * zoom);
}

} // namespace brick::test
