#include "editor/code/lua_tokens.h"

#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor {
namespace {

TokenKind kindOfWord(const QString& word) {
    static const QStringList libraries =
        u"screen keys map sound phone save game math string table coroutine utf8 print require pairs ipairs "
        "tostring tonumber type"_s.split(u' ');
    return luaKeywords().contains(word) ? TokenKind::Keyword
           : libraries.contains(word)   ? TokenKind::Library
                                        : TokenKind::Name;
}

} // namespace

const QStringList& luaKeywords() {
    static const QStringList keywords =
        u"and break do else elseif end false for function goto if in local nil not "
        "or repeat return then true until while"_s.split(u' ');
    return keywords;
}

QString nameAtEnd(const QString& text) {
    qsizetype start = text.size();
    while (start > 0 &&
           (text[start - 1].isLetterOrNumber() || text[start - 1] == u'_' || text[start - 1] == u'.'))
        --start;
    const QString name = text.mid(start);
    return name.mid(name.contains(u"..") ? name.lastIndexOf(u"..") + 2 : 0);
}

TokenLine tokenise(const QString& line, int state) {
    enum Group { LongComment = 1, Level, Comment, Text, Number, Word };
    static const QRegularExpression token(
        uR"re((--)?\[(=*)\[|(--.*)|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)|(\d(?:[eE][+-]|\w|\.(?!\.))*+)|([A-Za-z_]\w*)|\S)re"_s);
    // A state is twice the number of = in the brackets, and one more in a comment.
    TokenLine result{.state = state};
    qsizetype at = 0;
    const auto takeLongBracket = [&](qsizetype start) {
        const QString closer = u']' + QString(result.state / 2, u'=') + u']';
        const qsizetype end = line.indexOf(closer, at);
        at = end < 0 ? line.size() : end + closer.size();
        result.tokens += {result.state % 2 == 1 ? TokenKind::Comment : TokenKind::Text, start, at - start};
        result.state = end < 0 ? result.state : -1;
    };
    if (state >= 0)
        takeLongBracket(0);
    for (QRegularExpressionMatch match; (match = token.match(line, at)).hasMatch();) {
        const auto has = [&](Group group) { return match.capturedStart(group) >= 0; };
        at = match.capturedEnd();
        if (has(Level)) {
            result.state = 2 * int(match.capturedLength(Level)) + int(has(LongComment));
            takeLongBracket(match.capturedStart());
            continue;
        }
        const TokenKind kind = has(Comment)  ? TokenKind::Comment
                               : has(Text)   ? TokenKind::Text
                               : has(Number) ? TokenKind::Number
                               : has(Word)   ? kindOfWord(match.captured())
                                             : TokenKind::Symbol;
        result.tokens += {kind, match.capturedStart(), match.capturedLength()};
    }
    return result;
}

} // namespace brick::editor
