#pragma once

#include "pack/pack.h"

namespace brick::editor {

struct Completions {
    /// How much of each is typed already.
    qsizetype typed = 0;
    QStringList words;
};

/// What may follow `before`, the start of a line: the API, the pack's assets in quotes, and the words of
/// `source`.
Completions completionsFor(const QString& before, const QString& source, const Pack& pack);

} // namespace brick::editor
