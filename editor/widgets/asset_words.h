#pragma once

// What the window calls the things in a pack.

#include "support/compiled_pack.h"

#include <QString>

namespace brick::editor {

struct KindWords {
    QString singular;
    QString plural;
    /// The command that adds one.
    QString add;
};

KindWords wordsFor(AssetKind kind);
QString labelOf(SpriteRole role);
QString labelOf(TuneEvent event);

/// Such as "21 of 120 KB".
QString sizeText(const CompiledPack& pack);

} // namespace brick::editor
