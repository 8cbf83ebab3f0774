#include "editor/code/code_view.h"

#include "editor/code/indenting.h"
#include "editor/code/lua_highlighter.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace brick::editor {
namespace {

constexpr int kGutterPadding = 8;

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.text() == u"\n";
}

} // namespace

CodeView::CodeView(std::function<Completions(const QString&)> complete)
    : complete_(std::move(complete)), highlighter_(new LuaHighlighter(document())),
      gutter_(new QWidget(this)), words_(new QStringListModel(this)),
      completer_(new QCompleter(words_, this)) {
    setAccessibleName(tr("Code"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(std::max(font().pointSizeF(), 10.5));
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * kIndent);
    gutter_->installEventFilter(this);

    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->popup()->setFont(fixed);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &CodeView::insertCompletion);
    connect(completer_, qOverload<const QString&>(&QCompleter::highlighted), this,
            [this](const QString& word) { emit helpChanged(helpFor(word)); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isShowing_)
            emit edited();
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeView::followCursor);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    layOutGutter();
}

QString CodeView::source() const {
    // toPlainText() would change no-break spaces.
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeView::showSource(const QString& source, bool isSameScript) {
    const QString shown = this->source();
    if (shown == source)
        return;
    const QScopedValueRollback showing(isShowing_, true);
    if (!isSameScript)
        return setPlainText(source);
    const qsizetype head = std::ranges::mismatch(shown, source).in1 - shown.begin();
    const qsizetype tail =
        std::mismatch(shown.rbegin(), shown.rend() - head, source.rbegin(), source.rend() - head).first -
        shown.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(shown.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(source.mid(head, source.size() - head - tail));
    setTextCursor(cursor);
}

void CodeView::setErrorLine(int line) {
    errorLine_ = std::min(line, blockCount());
    markLines();
}

void CodeView::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + indentOf(block.text()));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

QString CodeView::lineBeforeCursor() const {
    return textCursor().block().text().left(textCursor().positionInBlock());
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && highlighter_ != nullptr) {
        const QScopedValueRollback showing(isShowing_, true);
        highlighter_->rehighlight();
    }
    // These are for the pack's history.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (completer_->popup()->isVisible()) {
        // Enter takes a word only once the arrows have picked one, so that `do` can end a line.
        const QModelIndex picked = completer_->popup()->currentIndex();
        if (key == Qt::Key_Tab || (isEnter(*event) && picked.isValid())) {
            completer_->popup()->hide();
            return insertCompletion(picked.isValid() ? picked.data().toString()
                                                     : words_->stringList().first());
        }
        if (key == Qt::Key_Escape || isEnter(*event))
            completer_->popup()->hide();
    }
    const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint();
    if (isTyping ? key == Qt::Key_Space
                 : key != Qt::Key_Backspace && key != Qt::Key_Delete && key != Qt::Key_Shift)
        emit editEnded();
    if (isReadOnly() || !handleEditingKey(*event))
        QPlainTextEdit::keyPressEvent(event);
    if (isTyping && !isReadOnly())
        alignClosingWord();
    if (isTyping || (key == Qt::Key_Backspace && completer_->popup()->isVisible()))
        offerCompletions(false);
    else if (key != Qt::Key_Shift)
        completer_->popup()->hide();
    event->accept();
}

bool CodeView::handleEditingKey(const QKeyEvent& event) {
    const QString before = lineBeforeCursor();
    const bool isInIndent = !before.isEmpty() && before.trimmed().isEmpty() && !textCursor().hasSelection();
    if (isEnter(event)) {
        startNewLine();
    } else if (event.key() == Qt::Key_Tab && !textCursor().hasSelection()) {
        insertPlainText(QString(kIndent - before.size() % kIndent, u' '));
    } else if (event.key() == Qt::Key_Tab) {
        changeSelectedLines(
            [](const QString& line) { return line.isEmpty() ? line : QString(kIndent, u' ') + line; });
    } else if (event.key() == Qt::Key_Backtab) {
        changeSelectedLines([](const QString& line) { return line.mid(std::min(indentOf(line), kIndent)); });
    } else if (event.key() == Qt::Key_Backspace && isInIndent && before.endsWith(u"  ") &&
               before.size() % kIndent == 0) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, kIndent);
        cursor.removeSelectedText();
    } else {
        return false;
    }
    return true;
}

void CodeView::startNewLine() {
    const QString before = lineBeforeCursor();
    const bool isDeeper = opensBlock(before, textCursor().block().previous().userState());
    insertPlainText(u'\n' + before.left(indentOf(before)) + QString(isDeeper ? kIndent : 0, u' '));
    alignClosingWord();
    ensureCursorVisible();
}

void CodeView::alignClosingWord() {
    const QTextBlock block = textCursor().block();
    const auto wanted = indentForClosingWord(block);
    if (!wanted || *wanted == indentOf(block.text()))
        return;
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, indentOf(block.text()));
    cursor.insertText(QString(*wanted, u' '));
}

void CodeView::changeSelectedLines(const std::function<QString(QString)>& change) {
    QTextCursor cursor = textCursor();
    const bool wasSelected = cursor.hasSelection();
    const int end = cursor.selectionEnd() - int(wasSelected);
    const int start = document()->findBlock(cursor.selectionStart()).position();
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QStringList lines = cursor.selectedText().split(QChar::ParagraphSeparator);
    std::ranges::transform(lines, lines.begin(), change);
    cursor.insertText(lines.join(u'\n'));
    if (wasSelected)
        cursor.setPosition(start, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    emit editEnded();
}

void CodeView::toggleComment() {
    if (isReadOnly())
        return;
    emit editEnded();
    const bool removes =
        document()->findBlock(textCursor().selectionStart()).text().trimmed().startsWith(u"--");
    changeSelectedLines([removes](QString line) {
        const int indent = indentOf(line);
        if (!removes)
            return indent == line.size() ? line : line.insert(indent, u"-- ");
        const QStringView rest = QStringView(line).mid(indent);
        return line.remove(indent, rest.startsWith(u"-- ") ? 3 : rest.startsWith(u"--") ? 2 : 0);
    });
}

void CodeView::offerCompletions(bool isAsked) {
    constexpr int kLettersNeeded = 3;
    const QString before = lineBeforeCursor();
    const Completions offer = isReadOnly() ? Completions() : complete_(before);
    const bool isInQuotes =
        before.chopped(offer.typed).endsWith(u'"') || before.chopped(offer.typed).endsWith(u'\'');
    if (offer.words.isEmpty() || (!isAsked && !isInQuotes && offer.typed < kLettersNeeded))
        return completer_->popup()->hide();
    typed_ = offer.typed;
    words_->setStringList(offer.words);
    QAbstractItemView& list = *completer_->popup();
    QRect place = cursorRect().translated(viewport()->pos() -
                                          QPoint(fontMetrics().horizontalAdvance(before.right(typed_)), 0));
    place.setWidth(list.sizeHintForColumn(0) + list.verticalScrollBar()->sizeHint().width() + kGutterPadding);
    completer_->complete(place);
    list.setCurrentIndex({});
    followCursor();
}

void CodeView::insertCompletion(const QString& word) {
    insertPlainText(word.mid(typed_));
}

void CodeView::mousePressEvent(QMouseEvent* event) {
    emit editEnded();
    QPlainTextEdit::mousePressEvent(event);
}

void CodeView::insertFromMimeData(const QMimeData* mime) {
    insertAsStep(mime->text());
}

void CodeView::insertAsStep(const QString& text) {
    if (isReadOnly())
        return;
    emit editEnded();
    insertPlainText(text);
    emit editEnded();
}

Help CodeView::helpAtCursor() const {
    static const QRegularExpression restOfName(uR"(^[\w.]*)"_s);
    const QString after = textCursor().block().text().mid(textCursor().positionInBlock());
    return helpFor(lineBeforeCursor() + restOfName.match(after).captured());
}

void CodeView::followCursor() {
    const Help offered = completer_->popup()->isVisible() ? helpFor(words_->stringList().value(0)) : Help();
    emit helpChanged(offered.entry != nullptr ? offered : helpAtCursor());
    markLines();
}

void CodeView::markMatches(const QString& text, Qt::CaseSensitivity sensitivity) {
    wanted_ = text;
    sensitivity_ = sensitivity;
    markLines();
}

void CodeView::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&marks](const QTextBlock& block, const QColor& colour) {
        QTextEdit::ExtraSelection& line =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(block), {}});
        line.format.setBackground(colour);
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    mark(textCursor().block(), faded(palette().text().color(), 12));
    if (errorLine_ > 0)
        mark(document()->findBlockByNumber(errorLine_ - 1), faded(kErrorColour, 50));
    constexpr int kMostMarks = 500;
    const auto flags = QTextDocument::FindFlags().setFlag(QTextDocument::FindCaseSensitively,
                                                          sensitivity_ == Qt::CaseSensitive);
    for (QTextCursor match(document()); !wanted_.isEmpty() && marks.size() < kMostMarks;) {
        match = document()->find(wanted_, match, flags);
        if (match.isNull())
            break;
        marks += {match, {}};
        marks.last().format.setBackground(faded(kWarningColour, 70));
    }
    setExtraSelections(marks);
    gutter_->update();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeView::layOutGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 2 * kGutterPadding;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().x(), contentsRect().y(), width, viewport()->height());
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().base());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > gutter_->height())
            break;
        const QRectF cell(0, line.top(), gutter_->width(), fontMetrics().height());
        const bool isError = block.blockNumber() + 1 == errorLine_;
        if (isError)
            painter.fillRect(cell, kErrorColour);
        painter.setPen(isError ? Qt::white
                               : faded(palette().text().color(), block == textCursor().block() ? 255 : 120));
        painter.drawText(cell.adjusted(0, 0, -kGutterPadding, 0), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace brick::editor
