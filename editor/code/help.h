#pragma once

// The editor's help comes from the manual's reference.

#include <QStringList>

namespace brick::editor {

struct HelpEntry {
    /// Such as "screen.dot".
    QString name;
    /// Such as "screen.dot(x, y, [shade])".
    QString signature;
    QString text;
};

/// What the tables of the reference list.
const QList<HelpEntry>& helpEntries();
/// Null if there is none.
const HelpEntry* helpEntryNamed(const QString& name);

struct Help {
    const HelpEntry* entry = nullptr;
    /// The one that is being typed, from 0; -1 outside the brackets.
    int argument = -1;

    /// The signature, with that argument in bold, and then the text.
    QString toHtml() const;
};

/// For the function at the end of `before`, or else the one in whose brackets that ends.
Help helpFor(const QString& before);

} // namespace brick::editor
