#pragma once

#include <QPalette>
#include <QSyntaxHighlighter>

namespace brick::editor {

class LuaHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    enum class Scope { Everything, CodeBlocks };

    explicit LuaHighlighter(QTextDocument* document, Scope scope = Scope::Everything)
        : QSyntaxHighlighter(document), scope_(scope) {}

    /// Picks colours that read well on the palette's base.
    void setPalette(const QPalette& palette);

protected:
    void highlightBlock(const QString& line) override;

private:
    Scope scope_;
    bool isDark_ = false;
};

} // namespace brick::editor
