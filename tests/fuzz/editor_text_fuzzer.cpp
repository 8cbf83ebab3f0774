// Text as the editor reads it: Lua, a script's error, pasted notes, and the options that a link stores.

#include "editor/code/completion.h"
#include "editor/code/indenting.h"
#include "editor/code/lua_tokens.h"
#include "editor/code/script_error.h"
#include "editor/formats/import_options.h"
#include "editor/tune/roll.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    using namespace brick::editor;
    const QString text = QString::fromUtf8(toByteArray({data, size}));
    const QStringList lines = text.split(u'\n');

    int state = -1;
    for (const QString& line : lines) {
        opensBlock(line, state);
        const TokenLine read = tokenise(line, state);
        qsizetype end = 0;
        for (const Token& token : read.tokens) {
            test::require(token.start >= end, "tokens come in order");
            end = token.start + token.length;
        }
        test::require(end <= line.size(), "tokens lie within their line");
        state = read.state;
    }
    test::require(completionsFor(lines.last(), text, {}).typed <= lines.last().size(),
                  "a completion replaces only what was typed");
    ScriptError::fromText(text).toString();
    ScriptError::adviceFor(lines.first());

    const QList<PlacedNote> notes = notesFromText(text);
    test::require(notesFromText(textOf(notes)).size() == notes.size(), "copied notes all paste");

    try {
        formats::ImportOptions(lines).choices();
    } catch (const Failure& failure) {
        test::require(failure.isWrongUsage, "a wrong option is wrong usage");
    }
    return 0;
}
