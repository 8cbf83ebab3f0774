// A challenge link.

#include "core/pack/builtin.h"
#include "core/replay/challenge.h"
#include "core/snake/game.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick::replay;
    static const brick::PackView pack = brick::openBuiltinPack();
    const std::string text(data, data + size);
    readChallenge("challenge=" + text, pack);

    // Mutations seldom get through the checksum, so the same bytes are also the keys of a valid code.
    Replay played{.start = brick::snake::Game().save()};
    for (const char byte : text)
        played.keys += "2468|+-........."[byte & 15];
    const auto read = readChallenge(writeChallenge(played, pack).value_or(""), pack);
    if (const auto* replay = std::get_if<Replay>(&read))
        brick::test::require(played.keys.starts_with(replay->keys), "a challenge keeps its keys");
    return 0;
}
