#include "editor/code/help.h"

#include "editor/code/lua_tokens.h"
#include "editor/manual/pages.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor {

const QList<HelpEntry>& helpEntries() {
    static const QList<HelpEntry> entries = [] {
        static const QRegularExpression row(uR"(^\| (`.+`) \| (.+) \|$)"_s,
                                            QRegularExpression::MultilineOption);
        static const QRegularExpression signature(uR"(`(([a-z_.]+)(?:\([^`]*\))?)`)"_s);
        QList<HelpEntry> found;
        for (const QRegularExpressionMatch& cells : row.globalMatch(manualText(u"lua.md"_s)))
            for (const QRegularExpressionMatch& call : signature.globalMatch(cells.captured(1)))
                found += {call.captured(2), call.captured(1), cells.captured(2).remove(u'`')};
        return found;
    }();
    return entries;
}

const HelpEntry* helpEntryNamed(const QString& name) {
    const auto found = std::ranges::find(helpEntries(), name, &HelpEntry::name);
    return found == helpEntries().end() ? nullptr : &*found;
}

QString Help::toHtml() const {
    if (entry == nullptr)
        return {};
    QString call = entry->name;
    if (entry->signature != entry->name) {
        QStringList parameters = entry->signature.mid(call.size() + 1).chopped(1).split(u", "_s);
        if (argument >= 0 && argument < parameters.size())
            parameters[argument] = u"<b><u>%1</u></b>"_s.arg(parameters[argument]);
        call += u'(' + parameters.join(u", "_s) + u')';
    }
    return call + u"<br>"_s + entry->text.toHtmlEscaped();
}

Help helpFor(const QString& before) {
    if (const HelpEntry* entry = helpEntryNamed(nameAtEnd(before)))
        return {entry};
    int depth = 0;
    int commas = 0;
    for (QList<Token> tokens = tokenise(before).tokens; !tokens.isEmpty();) {
        const Token token = tokens.takeLast();
        const QChar symbol = token.kind == TokenKind::Symbol ? before[token.start] : QChar();
        depth += int(symbol == u')' || symbol == u'}') - int(symbol == u'(' || symbol == u'{');
        commas += int(depth == 0 && symbol == u',');
        if (depth < 0) {
            if (const HelpEntry* entry = helpEntryNamed(nameAtEnd(before.left(token.start))))
                return {entry, commas};
            depth = commas = 0;
        }
    }
    return {};
}

} // namespace brick::editor
