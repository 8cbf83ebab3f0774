#pragma once

#include "pack/pack.h"

namespace brick::editor {

struct HelpEntry {
    /// Such as "screen.dot".
    QString name;
    /// Such as "screen.dot(x, y, [shade])".
    QString signature;
    QString help;

    QString toString() const;
};

/// docs/lua.md.
QString referenceText();
/// What the tables of the reference list.
const QList<HelpEntry>& helpEntries();

struct Completions {
    /// How much of each is typed already.
    qsizetype typed = 0;
    QStringList words;
};

/// What may follow `before`, the start of a line: the API, the pack's assets in quotes, and the words of
/// `source`.
Completions completionsFor(const QString& before, const QString& source, const Pack& pack);

/// The function at the end of `before`, or else the one in whose brackets that ends; null if it has no help.
const HelpEntry* helpFor(const QString& before);

} // namespace brick::editor
