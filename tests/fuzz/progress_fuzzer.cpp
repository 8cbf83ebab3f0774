// The records of a campaign's progress, and of what a game in Lua has saved.

#include "core/engine/machine.h"
#include "core/pack/builtin.h"
#include "core/script/game_store.h"
#include "core/shell/shell.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/fuzz/one_record.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    static const PackView builtin = openBuiltinPack();
    test::OneRecordPlatform platform;
    platform.record = {data, size};

    script::SavedData saved;
    script::GameStore store(platform, builtin);
    store.read(saved);
    store.topScores();
    if (saved.set("a", {{script::SavedData::Type::Text, "text"}}))
        test::require(saved.find("a")->bytes == "text", "a saved value is found, whatever was there");
    store.write(saved);

    // Through the campaign's list of stages, and into one.
    Shell shell(platform, builtin, snake::Page::MainMenu);
    Machine machine(shell, platform);
    for (const Key key : {Key::Down, Key::Navi, Key::Down, Key::Navi, Key::Navi}) {
        machine.setKey(key, true);
        machine.setKey(key, false);
        machine.present();
    }
    return 0;
}
