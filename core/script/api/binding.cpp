#include "core/script/api/binding.h"

#include <cmath>

namespace brick::script {

int checkWhole(lua_State* lua, int argument) {
    Sandbox::spend(1);
    if (lua_isinteger(lua, argument) != 0)
        return std::clamp(lua_tointeger(lua, argument), -kFarthest, kFarthest);
    const float number = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, std::isfinite(number), argument, "finite number expected");
    Sandbox::spend(4);
    return int(std::clamp(std::floor(number), float(-kFarthest), float(kFarthest)));
}

int checkWithin(lua_State* lua, int argument, int lowest, int highest) {
    const int number = checkWhole(lua, argument);
    if (number < lowest || number > highest)
        luaL_argerror(lua, argument, lua_pushfstring(lua, "number from %d to %d expected", lowest, highest));
    return number;
}

Point checkPoint(lua_State* lua, int first) {
    return {checkWhole(lua, first), checkWhole(lua, first + 1)};
}

Rect checkRect(lua_State* lua, int first) {
    return {checkWhole(lua, first), checkWhole(lua, first + 1), checkWhole(lua, first + 2),
            checkWhole(lua, first + 3)};
}

std::string_view checkText(lua_State* lua, int argument) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, argument, &size);
    return {text, size};
}

std::optional<int> findAsset(AssetKind kind, std::string_view name) {
    const auto index = world().pack.find(kind, name);
    Sandbox::spend(4 + index.value_or(world().pack.count(kind)));
    return index;
}

int checkAsset(lua_State* lua, int argument, AssetKind kind) {
    const std::string_view name = checkText(lua, argument);
    if (const auto index = findAsset(kind, name))
        return *index;
    const char* noun = kind == AssetKind::Sprite ? "sprite"
                       : kind == AssetKind::Tune ? "tune"
                       : kind == AssetKind::Map  ? "map"
                                                 : "script";
    return luaL_error(lua, "there is no %s named '%s'", noun, lua_tostring(lua, argument));
}

void addLibrary(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> functions) {
    lua_createtable(lua, 0, int(functions.size()));
    for (const luaL_Reg& function : functions) {
        lua_pushcfunction(lua, function.func);
        lua_setfield(lua, -2, function.name);
    }
    // Lua looks here for a function's name, to say which one was given a bad argument.
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
    lua_setglobal(lua, name);
}

void paintSprite(const Sprite& sprite, int frame, Point at, Transform transform) {
    const int side = std::max(sprite.width, sprite.height);
    if (world().pen.clip.intersected({at.x, at.y, side, side}).isEmpty())
        return;
    const bool isDotByDot = sprite.isGrey || !transform.isIdentity();
    Sandbox::spend(8 + (isDotByDot ? 2 * sprite.width * sprite.height : sprite.planeSize() / 2));
    painter().sprite(sprite, frame, at, transform);
}

} // namespace brick::script
