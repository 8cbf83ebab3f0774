#pragma once

// The manual's contents, and searching them.

#include <QList>
#include <QUrl>

namespace brick::app {

/// A heading and the text under it.
struct ManualSection {
    /// Such as `editor.md#the-workspace`; the first of a page has no fragment.
    QUrl address;
    QString pageTitle;
    QString title;
    /// 1 for the page's own title.
    int level = 1;
    QString text;
};

/// Every page's sections, in the order of reading.
QList<ManualSection> readManual();

/// The sections that hold every word, the best first.
QList<ManualSection> searchManual(const QList<ManualSection>& manual, const QStringList& words);

} // namespace brick::app
