#pragma once

#include "editor/code/completion.h"
#include "editor/code/help.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace brick::editor {

class LuaHighlighter;

/// Lua with colours, line numbers, indenting and completion. It has no history of its own.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `complete` is given the line up to the cursor.
    explicit CodeView(std::function<Completions(const QString&)> complete);

    QString source() const;
    /// Changes only what differs, and puts the cursor there if the script is the same one. Signals no edit.
    void showSource(const QString& source, bool isSameScript);
    /// From 1; 0 for none.
    void setErrorLine(int line);
    int errorLine() const { return errorLine_; }
    void goToLine(int line);
    /// An empty text marks nothing.
    void markMatches(const QString& text, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive);
    Help helpAtCursor() const;

    /// Replaces the selection, as a step of its own in the history.
    void insertAsStep(const QString& text);
    void toggleComment();
    void offerCompletions(bool isAsked);

signals:
    void edited();
    /// What is typed next is another step in the history.
    void editEnded();
    void helpChanged(const brick::editor::Help& help);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* mime) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString lineBeforeCursor() const;
    bool handleEditingKey(const QKeyEvent& event);
    void startNewLine();
    void alignClosingWord();
    void changeSelectedLines(const std::function<QString(QString)>& change);
    void insertCompletion(const QString& word);
    void followCursor();
    void markLines();
    void layOutGutter();
    void paintGutter();

    std::function<Completions(const QString&)> complete_;
    LuaHighlighter* highlighter_ = nullptr;
    QWidget* gutter_ = nullptr;
    QStringListModel* words_;
    QCompleter* completer_;
    qsizetype typed_ = 0;
    QString wanted_;
    Qt::CaseSensitivity sensitivity_ = Qt::CaseInsensitive;
    int errorLine_ = 0;
    bool isShowing_ = false;
};

} // namespace brick::editor
