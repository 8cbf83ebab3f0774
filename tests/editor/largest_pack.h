#pragma once

#include "core/pack/builtin.h"
#include "pack/asset_id.h"
#include "pack/compiler.h"
#include "support/literals.h"

namespace brick::test {

/// As many mazes as a pack may have, and then full screens of ink and paper, which are the slowest bytes to
/// read, write and compile, until one more would not fit.
inline Pack largestPack() {
    Pack pack = decompile(openBuiltinPack());
    while (pack.mazes.size() < limits::kAssets[int(AssetKind::Maze)])
        pack.mazes.append(
            {u"Extra %1"_s.arg(pack.mazes.size()), pack.mazes.at(pack.mazes.size() % 6).content});
    pack.sprites.append({u"Film"_s, {}});
    QList<Picture>& film = pack.sprites.last().content.frames;
    do {
        Picture& frame = film.emplace_back(Canvas::kWidth, Canvas::kHeight, Pixel::Paper);
        for (int dot = 0; dot < Canvas::kWidth * Canvas::kHeight; dot += 2 + int(film.size() % 9))
            frame.set({dot % Canvas::kWidth, dot / Canvas::kWidth}, Pixel::Ink);
    } while (compiledSize(pack) <= limits::kImageBytes);
    film.removeLast();
    return pack;
}

} // namespace brick::test
