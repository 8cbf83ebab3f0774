#pragma once

#include "editor/code/help.h"

#include <QTextBrowser>

namespace brick::editor {

class LuaHighlighter;

/// The manual's pages on games, laid out for a narrow pane beside the code.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// Such as "lua.md".
    void showPage(const QString& fileName);
    const QString& page() const { return page_; }
    /// In the reference.
    void scrollTo(const HelpEntry& entry);

signals:
    void pageChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void styleBlocks();

    LuaHighlighter* highlighter_ = nullptr;
    QString page_;
};

} // namespace brick::editor
