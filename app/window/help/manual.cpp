#include "app/window/help/manual.h"

#include "editor/manual/pages.h"
#include "support/literals.h"

#include <QDir>
#include <QTextBlock>
#include <QTextDocument>

namespace brick::app {
namespace {

/// As in the README's last list of them, and then any that it leaves out.
QStringList manualPages() {
    const QString readme = editor::manualText(u"../README.md"_s);
    QStringList pages = QDir(editor::manualPath({})).entryList({u"*.md"_s}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(pages, {}, [&readme](const QString& page) {
        return std::size_t(readme.lastIndexOf(u"(docs/%1)"_s.arg(page)));
    });
    return pages;
}

} // namespace

QList<ManualSection> readManual() {
    QList<ManualSection> sections;
    for (const QString& page : manualPages()) {
        QTextDocument document;
        editor::loadManualText(document, editor::manualText(page));
        const QString title = document.begin().text();
        sections += {QUrl(page), title, title};
        for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
            if (const int level = block.blockFormat().headingLevel(); level > 0)
                sections += {QUrl(page + u'#' + editor::anchorFor(block.text())), title, block.text(), level};
            else
                sections.last().text += block.text() + u' ';
        }
    }
    return sections;
}

QList<ManualSection> searchManual(const QList<ManualSection>& manual, const QStringList& words) {
    QList<ManualSection> found;
    for (const ManualSection& section : manual) {
        const QString whole = section.title + u' ' + section.text;
        if (std::ranges::all_of(
                words, [&](const QString& word) { return whole.contains(word, Qt::CaseInsensitive); }))
            found += section;
    }
    // A word counts most in the section's heading, and next in its page's. Equals keep the manual's order.
    std::ranges::stable_sort(found, std::greater(), [&words](const ManualSection& section) {
        int rank = 0;
        for (const QString& word : words)
            rank += (section.title.contains(word, Qt::CaseInsensitive) ? 2 : 0) +
                    (section.pageTitle.contains(word, Qt::CaseInsensitive) ? 1 : 0);
        return rank;
    });
    return found;
}

} // namespace brick::app
