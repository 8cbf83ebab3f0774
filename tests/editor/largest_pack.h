#pragma once

#include "core/pack/builtin.h"
#include "editor/document/asset_id.h"
#include "editor/pack/compiler.h"

namespace brick::test {

/// As many mazes as a pack may have, and then full screens of ink and paper, which are the slowest bytes to
/// read, write and compile, until one more would not fit.
inline editor::Pack largestPack() {
    editor::Pack pack = editor::decompile(openBuiltinPack());
    while (pack.mazes.size() < limits::kAssets[int(AssetKind::Maze)])
        pack.mazes.append(
            {u"Extra %1"_qs.arg(pack.mazes.size()), pack.mazes.at(pack.mazes.size() % 6).content});
    pack.sprites.append({u"Film"_qs, {}});
    QList<editor::Picture>& film = pack.sprites.last().content.frames;
    do {
        editor::Picture& frame = film.emplace_back(Canvas::kWidth, Canvas::kHeight, Pixel::Paper);
        for (int dot = 0; dot < Canvas::kWidth * Canvas::kHeight; dot += 2 + int(film.size() % 9))
            frame.set({dot % Canvas::kWidth, dot / Canvas::kWidth}, Pixel::Ink);
    } while (editor::compiledSize(pack) <= limits::kImageBytes);
    film.removeLast();
    return pack;
}

} // namespace brick::test
