#include "editor/manual/manual_view.h"

#include "editor/manual/pages.h"
#include "editor/widgets/picture_file.h"
#include "support/literals.h"
#include "support/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace brick::editor {
namespace {

constexpr int kPageMargin = 24;

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// Calls `change(format)` for each run of text, and keeps what it makes of the format.
void changeRuns(QTextDocument& document, auto change) {
    QList<std::pair<QTextCursor, QTextCharFormat>> changed;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            QTextCharFormat format = run.fragment().charFormat();
            change(format, block);
            QTextCursor cursor(&document);
            cursor.setPosition(run.fragment().position());
            cursor.setPosition(cursor.position() + run.fragment().length(), QTextCursor::KeepAnchor);
            if (format != run.fragment().charFormat())
                changed += {cursor, format};
        }
    }
    for (auto& [cursor, format] : changed)
        cursor.setCharFormat(format);
}

void spaceBlocks(QTextDocument& document, const QPalette& colours) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (isCodeBlock(block)) {
            format.setBackground(colours.window());
            format.setNonBreakableLines(false);
            format.setTopMargin(isCodeBlock(block.previous()) ? 0 : theme::kGap);
            format.setBottomMargin(isCodeBlock(block.next()) ? 0 : theme::kMargin);
            format.setTextIndent(theme::kGap);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : kPageMargin);
            format.setBottomMargin(theme::kGap);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(0);
            format.setBottomMargin(block.textList() != nullptr ? theme::kGap - 2 : theme::kMargin);
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        cursor.setBlockFormat(format);
    }
}

void ruleTables(QTextDocument& document, const QPalette& colours) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr)
            continue;
        // After a block of code, Qt begins the first cell with an empty line and loses its weight.
        QTextCursor first = table->cellAt(0, 0).firstCursorPosition();
        if (first.atBlockEnd() && first != table->cellAt(0, 0).lastCursorPosition()) {
            first.deleteChar();
            first.setBlockFormat({});
            first.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            QTextCharFormat bold;
            bold.setFontWeight(QFont::Bold);
            first.setCharFormat(bold);
        }
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(theme::kGap - 2);
        format.setTopMargin(theme::kGap);
        format.setBottomMargin(theme::kMargin);
        table->setFormat(format);
        for (int row = 0; row < table->rows(); ++row) {
            for (int column = 0; column < table->columns(); ++column) {
                QTextCharFormat cell = table->cellAt(row, column).format();
                cell.setBackground(row == 0       ? colours.midlight()
                                   : row % 2 == 0 ? colours.window()
                                                  : QBrush());
                table->cellAt(row, column).setFormat(cell);
            }
        }
    }
    // Qt keeps the backslash by which a bar in code is told from the end of a cell.
    for (QTextCursor bar; !(bar = document.find(u"\\|"_s, bar)).isNull();)
        if (bar.currentTable() != nullptr)
            bar.insertText(u"|"_s);
}

/// A paragraph for each row, with the first cell on a line of its own.
QString withoutTables(QString markdown) {
    static const QRegularExpression heading(uR"(^\|.*\n\|---.*\n)"_s, QRegularExpression::MultilineOption);
    QStringList lines = markdown.remove(heading).split(u'\n');
    for (QString& line : lines) {
        if (!line.startsWith(u"| "))
            continue;
        const QStringList cells = line.mid(2, line.size() - 4).split(u" | "_s);
        line = u"%1 \u2028%2\n"_s.arg(cells.first(), cells.mid(1).join(u". ")).replace(u"\\|"_s, u"|"_s);
    }
    return lines.join(u'\n');
}

void emboldenFirstCells(QTextDocument& document) {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (const qsizetype size = block.text().indexOf(QChar::LineSeparator); size > 0) {
            QTextCursor cell(block);
            cell.setPosition(block.position() + int(size), QTextCursor::KeepAnchor);
            cell.mergeCharFormat(bold);
        }
    }
}

bool isWebLink(const QUrl& link) {
    return link.scheme() == u"https" || link.scheme() == u"http";
}

} // namespace

ManualView::ManualView(Width width) : isNarrow_(width == Width::Narrow) {
    setAccessibleName(tr("Manual"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * (isNarrow_ ? 1 : 1.1));
    setFont(larger);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

void ManualView::open(const QUrl& address, const QStringList& words) {
    if (!address_.isEmpty() && address != address_)
        history_ += {address_, verticalScrollBar()->value()};
    if (std::exchange(address_, address).path() != address.path())
        load();
    verticalScrollBar()->setValue(0);
    scrollToAnchor(address.fragment());
    mark(words);
    emit moved();
}

void ManualView::goBack() {
    if (history_.isEmpty())
        return;
    const Place place = history_.takeLast();
    address_ = place.address;
    load();
    verticalScrollBar()->setValue(place.scroll);
    emit moved();
}

void ManualView::follow(const QUrl& link) {
    if (isWebLink(link))
        QDesktopServices::openUrl(link);
    else
        open(link.path().isEmpty() ? QUrl(address_.path() + u'#' + link.fragment()) : link);
}

void ManualView::load() {
    setExtraSelections({});
    QTextDocument& page = *document();
    const QString markdown = manualText(address_.path());
    loadManualText(page, isNarrow_ ? withoutTables(markdown) : markdown);
    QTextCursor batch(&page);
    batch.beginEditBlock();
    page.setDocumentMargin(isNarrow_ ? theme::kMargin : kPageMargin);
    spaceBlocks(page, palette());
    isNarrow_ ? emboldenFirstCells(page) : ruleTables(page, palette());
    const QStringList fixedFamilies = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
    changeRuns(page, [&](QTextCharFormat& format, const QTextBlock& block) {
        if (format.fontFixedPitch() || isCodeBlock(block)) {
            format.setFontFamilies(fixedFamilies);
            format.setFontPointSize(font().pointSizeF() * 0.95);
        }
        const QUrl link(format.anchorHref());
        if (link.isEmpty())
            return;
        format.setForeground(palette().link());
        // Source files are not part of the manual.
        if (!isWebLink(link) && !link.path().isEmpty() &&
            (link.path().contains(u'/') || !QFile::exists(manualPath(link.path())))) {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
            format.setFontUnderline(false);
        }
    });
    fitPictures();
    batch.endEditBlock();
    moveCursor(QTextCursor::Start);
    // Lays the whole page out, so that it can be scrolled at once.
    page.documentLayout()->blockBoundingRect(page.lastBlock());
}

void ManualView::fitPictures() {
    const int room =
        width() - verticalScrollBar()->sizeHint().width() - 2 * int(document()->documentMargin());
    changeRuns(*document(), [&](QTextCharFormat& format, const QTextBlock& /*block*/) {
        if (!format.isImageFormat())
            return;
        // The document would shrink a picture without smoothing it.
        QUrl name = QUrl(format.toImageFormat().name()).adjusted(QUrl::RemoveFragment);
        const auto whole = document()->resource(QTextDocument::ImageResource, name).value<QImage>();
        const int shown = std::max(1, std::min(room, whole.width()));
        name.setFragment(u"fitted"_s);
        document()->addResource(
            QTextDocument::ImageResource, name,
            whole.scaledToWidth(qRound(shown * devicePixelRatio()), Qt::SmoothTransformation));
        format.setProperty(QTextFormat::ImageName, name.toString());
        format.setProperty(QTextFormat::ImageWidth, qreal(shown));
    });
}

void ManualView::mark(const QStringList& words) {
    QTextCharFormat marked;
    marked.setBackground(
        theme::mix(palette().base().color(), theme::colourOf(theme::Tone::Warning, palette()), 0.35));
    const int top = cursorForPosition({}).position();
    QList<ExtraSelection> marks;
    QTextCursor first;
    for (const QString& word : words) {
        for (QTextCursor found; !(found = document()->find(word, found)).isNull();) {
            marks += {found, marked};
            if (found.position() >= top && (first.isNull() || found < first))
                first = found;
        }
    }
    setExtraSelections(marks);
    if (!first.isNull() && cursorRect(first).bottom() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(first).top() -
                                      viewport()->height() / 3);
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    return type == QTextDocument::ImageResource ? loadPicture(manualPath(name.path())) : QVariant();
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !address_.isEmpty()) {
        const int scroll = verticalScrollBar()->value();
        load();
        verticalScrollBar()->setValue(scroll);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    fitPictures();
    QTextBrowser::resizeEvent(event);
}

} // namespace brick::editor
