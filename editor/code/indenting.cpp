#include "editor/code/indenting.h"

#include "editor/code/lua_tokens.h"
#include "support/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace brick::editor {
namespace {

/// For each of a line's words and brackets in turn: 1 if it opens a block and -1 if it closes one.
QList<int> nestingOf(const QString& line, int state) {
    static const QStringList openers = u"then do function repeat else { ("_s.split(u' ');
    static const QStringList closers = u"end until else elseif } )"_s.split(u' ');
    QList<int> changes;
    for (const Token& token : tokenise(line, state).tokens) {
        const QString word = line.mid(token.start, token.length);
        if (closers.contains(word))
            changes += -1;
        if (openers.contains(word))
            changes += 1;
    }
    return changes;
}

/// The indent of the line that opens the block in which `block` lies.
std::optional<int> indentOfOpener(QTextBlock block) {
    int depth = 0;
    while ((block = block.previous()).isValid()) {
        QList<int> changes = nestingOf(block.text(), block.previous().userState());
        while (!changes.isEmpty())
            if ((depth += changes.takeLast()) > 0)
                return indentOf(block.text());
    }
    return std::nullopt;
}

} // namespace

int indentOf(const QString& line) {
    return int(std::ranges::find_if(line, [](QChar symbol) { return !symbol.isSpace(); }) - line.begin());
}

bool opensBlock(const QString& line, int state) {
    int open = 0;
    for (const int change : nestingOf(line, state))
        open = std::max(open + change, 0);
    return open > 0;
}

std::optional<int> indentForClosingWord(const QTextBlock& line) {
    // One letter more makes a name such as `ending`, which goes back to the block's own indent.
    static const QRegularExpression closer(uR"(^ *(?:(end|else|elseif|until|\})|(?:end|until)\w)$)"_s);
    const QRegularExpressionMatch match = closer.match(line.text());
    const auto opener = match.hasMatch() ? indentOfOpener(line) : std::nullopt;
    return opener ? std::optional(*opener + (match.capturedLength(1) > 0 ? 0 : kIndent)) : std::nullopt;
}

} // namespace brick::editor
