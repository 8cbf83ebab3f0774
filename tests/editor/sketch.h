#pragma once

#include "pack/pack.h"

#include <QStringList>

namespace brick::test {

/// Rows are parted by `/`, and frames by a space.
inline QString sketchOf(const SpriteArt& art) {
    QStringList frames;
    for (const Picture& frame : art.frames) {
        QStringList rows;
        for (int y = 0; y < frame.height(); ++y)
            rows += frame.row(y);
        frames += rows.join(u'/');
    }
    return frames.join(u' ');
}

} // namespace brick::test
