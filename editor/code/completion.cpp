#include "editor/code/completion.h"

#include "editor/code/help.h"
#include "editor/code/lua_tokens.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor {
namespace {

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

Completions completionsFor(const QString& before, const QString& source, const Pack& pack) {
    const QList<Token> tokens = tokenise(before).tokens;
    const Token last = tokens.value(tokens.size() - 1, {TokenKind::Symbol, 0, 0});
    QString typed = nameAtEnd(before);
    QStringList words;
    if (last.kind == TokenKind::Text) {
        const QString opening = before.left(last.start).trimmed();
        typed = before.mid(last.start + 1);
        if (const HelpEntry* function =
                helpEntryNamed(nameAtEnd(opening.endsWith(u'(') ? opening.chopped(1) : opening)))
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

} // namespace brick::editor
