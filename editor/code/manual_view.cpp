#include "editor/code/manual_view.h"

#include "editor/code/lua_highlighter.h"
#include "support/literals.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace brick::editor {
namespace {

/// A paragraph for each row of a table, since its columns would not fit.
QString withoutTables(QString markdown) {
    static const QRegularExpression heading(uR"(^\|.*\n\|---.*\n)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression row(uR"(^\| (.+?) \| (.+) \|$)"_s, QRegularExpression::MultilineOption);
    return markdown.remove(heading).replace(row, u"\\1 \u2028\\2\n"_s).replace(u" | "_s, u". "_s);
}

QString withoutDeadLinks(QString markdown) {
    static const QRegularExpression link(uR"(\[([^][]+)\]\(([^)#]+)[^)]*\))"_s);
    for (const QRegularExpressionMatch& match : link.globalMatch(QString(markdown)))
        if (manualPage(match.captured(2)).isEmpty())
            markdown.replace(match.captured(), match.captured(1));
    return markdown;
}

} // namespace

ManualView::ManualView() : highlighter_(new LuaHighlighter(document(), LuaHighlighter::Scope::CodeBlocks)) {
    setAccessibleName(tr("Manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    highlighter_->setPalette(palette());
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { showPage(link.path()); });
}

void ManualView::showPage(const QString& fileName) {
    if (std::exchange(page_, fileName) == fileName)
        return;
    setMarkdown(withoutTables(withoutDeadLinks(manualPage(fileName))));
    styleBlocks();
    emit pageChanged();
}

void ManualView::styleBlocks() {
    constexpr int kGap = 10;
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    };
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            format.setNonBreakableLines(false);
            format.setBackground(QColor(128, 128, 128, 24));
            format.setBottomMargin(isCode(block.next()) ? 0 : kGap);
        } else if (format.headingLevel() > 1) {
            format.setTopMargin(2 * kGap);
        }
        QTextCursor firstCell(block);
        firstCell.setBlockFormat(format);
        if (const qsizetype size = block.text().indexOf(QChar::LineSeparator); size > 0) {
            QTextCharFormat bold;
            bold.setFontWeight(QFont::Bold);
            firstCell.setPosition(block.position() + int(size), QTextCursor::KeepAnchor);
            firstCell.mergeCharFormat(bold);
        }
    }
    cursor.endEditBlock();
}

void ManualView::scrollTo(const HelpEntry& entry) {
    QTextCursor found(document());
    // Examples and other rows may name it too.
    while (!(found = document()->find(entry.signature, found)).isNull() &&
           !found.block().text().remove(u'`').contains(entry.text)) {
    }
    if (found.isNull())
        return;
    setTextCursor(found);
    verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(found.block()).top()));
}

void ManualView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && highlighter_ != nullptr)
        highlighter_->setPalette(palette());
    QTextBrowser::changeEvent(event);
}

} // namespace brick::editor
