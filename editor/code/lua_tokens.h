#pragma once

#include <QStringList>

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
/// Such as "screen.d".
QString nameAtEnd(const QString& text);

} // namespace brick::editor
