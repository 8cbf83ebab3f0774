#pragma once

#include "core/engine/keys.h"
#include "pack/compile_pack.h"
#include "pack/pack_reader.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/support/paths.h"

namespace brick::test {

inline Pack exampleGame(const QString& name) {
    return readPackFile(sourcePath(u"examples/games/%1.brick"_s.arg(name)))->pack;
}

/// The blank game's assets, with other code.
inline Pack gameWith(const QString& source) {
    Pack pack = exampleGame(u"blank"_s);
    pack.scripts[0].content.source = source;
    return pack;
}

inline QString textOf(const QString& relativePath) {
    return QString::fromUtf8(*readFile(sourcePath(relativePath), 1 << 20));
}

/// Keys that play an example game to its happy ending.
inline std::string winningKeys(const QString& name) {
    return textOf(u"tests/fixtures/games/%1.keys"_s.arg(name)).remove(u'\n').toStdString();
}

/// Calls `setKey(key, isDown)` and `step()` as a replay's keys say.
void playKeys(std::string_view keys, auto setKey, auto step) {
    for (std::size_t at = 0; at < keys.size(); ++at) {
        const char only = keys[at] == '+' || keys[at] == '-' ? keys[at++] : '\0';
        if (keys[at] == '.') {
            step();
            continue;
        }
        const auto key = Key(keys[at] - '0');
        if (only != '-')
            setKey(key, true);
        if (only != '+')
            setKey(key, false);
    }
}

} // namespace brick::test
