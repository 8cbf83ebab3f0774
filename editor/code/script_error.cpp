#include "editor/code/script_error.h"

#include "editor/code/lua_tokens.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor {

ScriptError ScriptError::fromText(const QString& text) {
    static const QRegularExpression place(uR"(^(.+?):(\d+): )"_s);
    const QRegularExpressionMatch match = place.match(text);
    return {match.captured(1), match.captured(2).toInt(), text.mid(match.capturedLength())};
}

QString ScriptError::toString() const {
    return script.isEmpty() ? cause : tr("%1, line %2: %3").arg(script, QString::number(line), cause);
}

QString ScriptError::adviceFor(const QString& code) {
    for (const Token& token : tokenise(code).tokens) {
        const QString pair = token.kind == TokenKind::Symbol ? code.mid(token.start, 2) : QString();
        if (pair == u"!=")
            return tr("In Lua, write ~= for “not equal”.");
        if (pair == u"&&" || pair == u"||")
            return tr("In Lua, write “and” and “or”.");
        if (pair.size() == 2 && pair[1] == u'=' && u"+-*/"_s.contains(pair[0]))
            return tr("In Lua, write x = x %1 1 for x %1= 1.").arg(pair[0]);
    }
    return {};
}

} // namespace brick::editor
