#pragma once

#include <QPalette>
#include <QSyntaxHighlighter>

namespace brick::editor {

enum class TokenKind { Keyword, Name, Library, Number, Text, Comment, Symbol };

struct Token {
    TokenKind kind;
    qsizetype start;
    qsizetype length;
};

struct TokenLine {
    QList<Token> tokens;
    /// The long string or comment that is still open, for the next line; -1 for none.
    int state = -1;
};

/// `state` is that of the line before.
TokenLine tokenise(const QString& line, int state = -1);
const QStringList& luaKeywords();

class LuaHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Picks colours that read well on the palette's base.
    void setPalette(const QPalette& palette);

protected:
    void highlightBlock(const QString& line) override;

private:
    bool isDark_ = false;
};

} // namespace brick::editor
