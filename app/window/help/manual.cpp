#include "app/window/help/manual.h"

#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace brick::app {
namespace {

QString manualText(const QString& file) {
    constexpr qint64 kLargestPage = 1 << 20;
    return QString::fromUtf8(readFile(manualPath(file), kLargestPage).valueOr({}));
}

/// As in the README's last list of them, and then any that it leaves out.
QStringList manualPages() {
    const QString readme = manualText(u"../README.md"_s);
    QStringList pages = QDir(manualPath({})).entryList({u"*.md"_s}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(pages, {}, [&readme](const QString& page) {
        return std::size_t(readme.lastIndexOf(u"(docs/%1)"_s.arg(page)));
    });
    return pages;
}

QString anchorFor(const QString& heading) {
    static const QRegularExpression dropped(uR"([^\p{L}\p{N}_ -])"_s);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

QString manualPath(const QString& file) {
    return QDir::cleanPath(u":/manual/docs/"_s + file);
}

void loadManualPage(QTextDocument& document, const QString& page) {
    document.setUndoRedoEnabled(false);
    document.setMarkdown(manualText(page),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorFor(block.text())});
        cursor.mergeCharFormat(anchor);
    }
}

QList<ManualSection> readManual() {
    QList<ManualSection> sections;
    for (const QString& page : manualPages()) {
        QTextDocument document;
        loadManualPage(document, page);
        const QString title = document.begin().text();
        sections += {QUrl(page), title, title};
        for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
            if (const int level = block.blockFormat().headingLevel(); level > 0)
                sections += {QUrl(page + u'#' + anchorFor(block.text())), title, block.text(), level};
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
