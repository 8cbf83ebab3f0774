#include "editor/code/lua_highlighter.h"

#include "editor/code/lua_tokens.h"
#include "support/theme/theme.h"

#include <QGuiApplication>

#include <array>

namespace brick::editor {

void LuaHighlighter::highlightBlock(const QString& line) {
    if (scope_ == Scope::CodeBlocks &&
        currentBlock().blockFormat().stringProperty(QTextFormat::BlockCodeLanguage) != u"lua")
        return;
    // On light and on dark, indexed by TokenKind. Zero leaves the text's own colour.
    constexpr std::array<std::array<QRgb, 2>, 7> kColours{{{0x9c2a8f, 0xe08fd6},
                                                           {},
                                                           {0x0b5cad, 0x74b6f7},
                                                           {0xa84b00, 0xf2ae6b},
                                                           {0x2b7012, 0x9fd47f},
                                                           {0x6b7280, 0x939ba8},
                                                           {}}};
    const bool isDark = theme::isDark(QGuiApplication::palette());
    const TokenLine tokens = tokenise(line, previousBlockState());
    for (const Token& token : tokens.tokens)
        if (const QRgb colour = kColours[int(token.kind)][int(isDark)]; colour != 0)
            setFormat(int(token.start), int(token.length), QColor(colour));
    setCurrentBlockState(tokens.state);
}

} // namespace brick::editor
