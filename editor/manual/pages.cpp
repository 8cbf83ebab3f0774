#include "editor/manual/pages.h"

#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace brick::editor {

QString manualPath(const QString& file) {
    return QDir::cleanPath(u":/manual/docs/"_s + file);
}

QString manualText(const QString& file) {
    constexpr qint64 kLargestPage = 1 << 20;
    return QString::fromUtf8(readFile(manualPath(file), kLargestPage).valueOr({}));
}

QString anchorFor(const QString& heading) {
    static const QRegularExpression dropped(uR"([^\p{L}\p{N}_ -])"_s);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

void loadManualText(QTextDocument& document, const QString& markdown) {
    document.setUndoRedoEnabled(false);
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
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

} // namespace brick::editor
