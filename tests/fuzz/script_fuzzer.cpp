// A stranger's script. Text is run as Lua; other bytes choose calls of the API with awkward arguments.

#include "core/script/game.h"
#include "pack/asset_id.h"
#include "pack/compile_pack.h"
#include "support/bytes.h"
#include "support/literals.h"
#include "tests/fuzz/fuzzer.h"

namespace {

using namespace brick;

/// Each call is a byte for the function, and one for each of seven arguments.
constexpr QStringView kCallEach = uR"(
local calls = {print, require, load, tostring, tonumber, select, next, rawset, setmetatable, collectgarbage}
for _, library in ipairs({screen, keys, map, sound, phone, save, game, string, table, utf8, math, coroutine}) do
  for _, call in pairs(library) do calls[#calls + 1] = call end
end
local values = {0, 1, -1, 2, 7, 47, 84, 255, 0.5, 1e9, -1e9, 1e38, 1 / 0, 0 / 0, math.maxinteger, math.mininteger,
  "", "a", "up", "menu", "right", "\xff\n", "%99.99f", ("a"):rep(300), true, false, {}, {1, 2, 1e9, 4, -1e9, 6}, print, "b"}
function update()
  for at = 1, #input - 7, 8 do
    local bytes, arguments = {input:byte(at, at + 7)}, {}
    local count = 7
    for place = 1, 7 do arguments[place] = values[bytes[place + 1] % 32] end
    while count > 0 and arguments[count] == nil do count = count - 1 end
    pcall(calls[bytes[1] % #calls + 1], table.unpack(arguments, 1, count))
  end
end)";

QString sourceOf(const QByteArray& bytes) {
    if (!bytes.contains('\0'))
        return QString::fromUtf8(bytes);
    return u"input = \"\\x%1\""_s.arg(QString::fromLatin1(bytes.toHex(' ').replace(' ', "\\x"))) +
           kCallEach.toString();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Pack pack;
    append(pack, u"main"_s, Script{sourceOf(toByteArray({data, size}))});
    append(pack, u"a"_s, Script{u"return {}"_s});
    append(pack, u"b"_s, SpriteArt{SpriteRole::MenuFont, {Picture(5, 8, Pixel::Ink)}, u"a"_s});
    append(pack, u"a"_s, SpriteArt{.frames = {Picture(5, 9, Pixel::Ink), Picture(5, 9)}});
    append(pack, u"a"_s, Melody{.notes = {{69}}});
    append(pack, u"a"_s,
           GameMap{.sprite = u"a"_s, .columns = 2, .rows = 1, .cells = {1, 200}, .objects = {MapObject()}});
    const auto compiled = compilePack(pack);
    test::require(compiled || size > limits::kImageBytes / 8, "the pack round the script is valid");
    if (!compiled)
        return 0;

    std::array<Canvas, 2> frames;
    script::Game one(compiled->view(), {});
    script::Game other(compiled->view(), {});
    for (int frame = 0; frame < 2; ++frame)
        for (script::Game* game : {&one, &other})
            game->advance(game->untilNextEvent());
    one.draw(frames[0]);
    other.draw(frames[1]);
    test::require(frames[0] == frames[1] && one.sandbox().error() == other.sandbox().error(),
                  "a game is the same wherever its memory lies");
    return 0;
}
