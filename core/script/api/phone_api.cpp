// The tables `sound`, `phone`, `save` and `game`.

#include "core/script/api/binding.h"

#include <bit>

namespace brick::script {
namespace {

constexpr int kLongestEffectMs = 5000;

int soundPlay(lua_State* lua) {
    world().effects.tune = checkAsset(lua, 1, AssetKind::Tune);
    world().effects.tone.reset();
    return 0;
}

int soundTone(lua_State* lua) {
    constexpr int kUsualMs = 50;
    const Pitch pitch = std::clamp<int>(checkWhole(lua, 1), kLowestPitch, kHighestPitch);
    world().effects.tone = {pitch,
                            Millis(isGiven(lua, 2) ? checkWithin(lua, 2, 1, kLongestEffectMs) : kUsualMs)};
    world().effects.tune.reset();
    return 0;
}

int soundMusic(lua_State* lua) {
    world().music = {isGiven(lua, 1) ? std::optional(checkAsset(lua, 1, AssetKind::Tune)) : std::nullopt,
                     !isGiven(lua, 2) || lua_toboolean(lua, 2) != 0, world().music.changes + 1};
    return 0;
}

int phoneVibrate(lua_State* lua) {
    world().effects.vibration = Millis(checkWithin(lua, 1, 0, kLongestEffectMs));
    return 0;
}

int phoneLight(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TBOOLEAN);
    world().isLit = lua_toboolean(lua, 1) != 0;
    return 0;
}

using SavedType = SavedData::Type;
using NumberBytes = std::array<char, 4>;
constexpr int kStepsOfSaving = 100;

int saveSet(lua_State* lua) {
    const std::string_view name = checkText(lua, 1);
    NumberBytes number{};
    std::optional<SavedData::Value> value;
    if (lua_type(lua, 2) == LUA_TSTRING) {
        value = {SavedType::Text, checkText(lua, 2)};
    } else if (lua_type(lua, 2) == LUA_TBOOLEAN) {
        value = {SavedType::Boolean, lua_toboolean(lua, 2) != 0 ? "1" : ""};
    } else if (isGiven(lua, 2)) {
        luaL_argexpected(lua, lua_type(lua, 2) == LUA_TNUMBER, 2, "number, string or boolean");
        const bool isWhole = lua_isinteger(lua, 2) != 0;
        number = isWhole ? std::bit_cast<NumberBytes>(lua_tointeger(lua, 2))
                         : std::bit_cast<NumberBytes>(lua_tonumber(lua, 2));
        value = {isWhole ? SavedType::Integer : SavedType::Float, {number.data(), number.size()}};
    }
    Sandbox::spend(kStepsOfSaving);
    if (!world().saved.set(name, value))
        luaL_error(lua, "saved data holds at most %d bytes", int(SavedData::kRoom));
    return 0;
}

int saveGet(lua_State* lua) {
    Sandbox::spend(kStepsOfSaving);
    const auto value = world().saved.find(checkText(lua, 1));
    lua_settop(lua, 2);
    if (!value)
        return 1;
    NumberBytes number{};
    std::copy_n(value->bytes.begin(), std::min(value->bytes.size(), number.size()), number.begin());
    if (value->type == SavedType::Boolean)
        lua_pushboolean(lua, int(!value->bytes.empty()));
    else if (value->type == SavedType::Integer)
        lua_pushinteger(lua, std::bit_cast<lua_Integer>(number));
    else if (value->type == SavedType::Float)
        lua_pushnumber(lua, std::bit_cast<lua_Number>(number));
    else
        lua_pushlstring(lua, value->bytes.data(), value->bytes.size());
    return 1;
}

int gameOver(lua_State* lua) {
    world().score = isGiven(lua, 1) ? std::max(checkWhole(lua, 1), 0) : 0;
    world().isOver = true;
    return 0;
}

int gameTop(lua_State* lua) {
    const TopScores& scores = world().topScores;
    return give(lua, scores[isGiven(lua, 1) ? checkWithin(lua, 1, 1, int(scores.size())) - 1 : 0]);
}

int gameFrame(lua_State* lua) {
    return give(lua, world().frame);
}

int gameRate(lua_State* lua) {
    return give(lua, world().frameRate);
}

} // namespace

void openPhone(lua_State* lua) {
    addLibrary(lua, "sound", {{"play", soundPlay}, {"tone", soundTone}, {"music", soundMusic}});
    addLibrary(lua, "phone", {{"vibrate", phoneVibrate}, {"light", phoneLight}});
    addLibrary(lua, "save", {{"set", saveSet}, {"get", saveGet}});
    addLibrary(lua, "game", {{"over", gameOver}, {"top", gameTop}, {"frame", gameFrame}, {"rate", gameRate}});
}

} // namespace brick::script
