#pragma once

#include <QSyntaxHighlighter>

namespace brick::editor {

/// Its colours suit the program's theme, so call rehighlight() when that changes.
class LuaHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    enum class Scope { Everything, CodeBlocks };

    explicit LuaHighlighter(QTextDocument* document, Scope scope = Scope::Everything)
        : QSyntaxHighlighter(document), scope_(scope) {}

protected:
    void highlightBlock(const QString& line) override;

private:
    Scope scope_;
};

} // namespace brick::editor
