#include "editor/code/completion.h"

#include "editor/code/lua_highlighter.h"
#include "support/files.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor {
namespace {

/// Such as "screen.d".
QString nameAtEnd(const QString& text) {
    qsizetype start = text.size();
    while (start > 0 &&
           (text[start - 1].isLetterOrNumber() || text[start - 1] == u'_' || text[start - 1] == u'.'))
        --start;
    const QString name = text.mid(start);
    return name.mid(name.contains(u"..") ? name.lastIndexOf(u"..") + 2 : 0);
}

const HelpEntry* entryNamed(const QString& name) {
    const auto found = std::ranges::find(helpEntries(), name, &HelpEntry::name);
    return found == helpEntries().end() ? nullptr : &*found;
}

/// What the first argument of a function may be, going by its name in the reference.
QStringList choicesFor(const HelpEntry& function, const Pack& pack) {
    const QString parameter = function.signature.section(
        QRegularExpression(u"\\W+"_s), function.name.count(u'.') + 1, function.name.count(u'.') + 1);
    QStringList names;
    const auto addIf = [&](QStringView wanted, const auto& assets) {
        for (const auto& asset : assets)
            if (parameter == wanted)
                names += asset.name;
    };
    addIf(u"sprite", pack.sprites);
    addIf(u"tune", pack.tunes);
    addIf(u"map", pack.maps);
    addIf(u"script", pack.scripts);
    if (parameter == u"key")
        names = u"up down left right fire any"_s.split(u' ');
    if (parameter == u"font")
        names = u"small menu large"_s.split(u' ');
    return names;
}

QStringList namesIn(const QString& source) {
    static const QRegularExpression name(uR"(\b[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*+)"_s);
    static const QRegularExpression notCode(uR"(--[^\n]*|"[^"\n]*")"_s);
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(QString(source).remove(notCode)))
        names += match.captured();
    return names;
}

} // namespace

QString HelpEntry::toString() const {
    return signature + u"   "_s + help;
}

QString referenceText() {
    return QString::fromUtf8(readFile(u":/editor/lua.md"_s, 1 << 20).valueOr({}));
}

const QList<HelpEntry>& helpEntries() {
    static const QList<HelpEntry> entries = [] {
        static const QRegularExpression row(uR"(^\| (`.+`) \| (.+) \|$)"_s,
                                            QRegularExpression::MultilineOption);
        static const QRegularExpression signature(uR"(`(([a-z_.]+)(?:\([^`]*\))?)`)"_s);
        QList<HelpEntry> found;
        for (const QRegularExpressionMatch& cells : row.globalMatch(referenceText()))
            for (const QRegularExpressionMatch& call : signature.globalMatch(cells.captured(1)))
                found += {call.captured(2), call.captured(1), cells.captured(2).remove(u'`')};
        return found;
    }();
    return entries;
}

Completions completionsFor(const QString& before, const QString& source, const Pack& pack) {
    const QList<Token> tokens = tokenise(before).tokens;
    const Token last = tokens.value(tokens.size() - 1, {TokenKind::Symbol, 0, 0});
    QString typed = nameAtEnd(before);
    QStringList words;
    if (last.kind == TokenKind::Text) {
        const QString opening = before.left(last.start).trimmed();
        typed = before.mid(last.start + 1);
        if (const HelpEntry* function =
                entryNamed(nameAtEnd(opening.endsWith(u'(') ? opening.chopped(1) : opening)))
            words = choicesFor(*function, pack);
    } else if (last.kind != TokenKind::Comment && !typed.isEmpty()) {
        for (const HelpEntry& entry : helpEntries())
            words += entry.name;
        words += namesIn(source) + luaKeywords();
    }
    words.removeIf([&](const QString& word) { return !word.startsWith(typed) || word == typed; });
    words.removeDuplicates();
    return {typed.size(), words};
}

const HelpEntry* helpFor(const QString& before) {
    if (const HelpEntry* entry = entryNamed(nameAtEnd(before)))
        return entry;
    int depth = 0;
    for (QList<Token> tokens = tokenise(before).tokens; !tokens.isEmpty();) {
        const Token token = tokens.takeLast();
        const QChar symbol = token.kind == TokenKind::Symbol ? before[token.start] : QChar();
        depth += int(symbol == u')') - int(symbol == u'(');
        if (depth < 0) {
            if (const HelpEntry* entry = entryNamed(nameAtEnd(before.left(token.start))))
                return entry;
            depth = 0;
        }
    }
    return nullptr;
}

} // namespace brick::editor
