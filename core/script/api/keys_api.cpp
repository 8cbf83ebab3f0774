#include "core/script/api/binding.h"

namespace brick::script {
namespace {

/// In the registry: the bits of a KeySet for the name of each key and command.
constexpr const char* kKeySets = "keys";

KeySet checkKeys(lua_State* lua, int argument) {
    const char* name = luaL_checkstring(lua, argument);
    lua_getfield(lua, LUA_REGISTRYINDEX, kKeySets);
    lua_pushvalue(lua, argument);
    if (lua_rawget(lua, -2) == LUA_TNIL)
        luaL_error(lua, "there is no key or command named '%s'", name);
    const KeySet keys{std::uint16_t(lua_tointeger(lua, -1))};
    lua_pop(lua, 2);
    Sandbox::spend(4);
    return keys;
}

void nameKeys(lua_State* lua, std::string_view name, KeySet keys) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, kKeySets);
    lua_pushlstring(lua, name.data(), name.size());
    lua_pushinteger(lua, keys.bits);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

constexpr KeySet setOf(auto... keys) {
    return {std::uint16_t(((1 << int(keys)) | ...))};
}

int isAnyAmong(lua_State* lua, unsigned bits) {
    return give(lua, (checkKeys(lua, 1).bits & bits) != 0);
}

/// A tap between two frames is down for one of them, so that no game misses it.
int keysDown(lua_State* lua) {
    return isAnyAmong(lua, world().input.down.bits | world().input.pressed.bits);
}

int keysPressed(lua_State* lua) {
    return isAnyAmong(lua, world().input.pressed.bits);
}

int keysReleased(lua_State* lua) {
    return isAnyAmong(lua, world().input.released.bits);
}

int keysBind(lua_State* lua) {
    const std::string_view name = checkText(lua, 1);
    KeySet keys = checkKeys(lua, 2);
    for (int argument = 3; argument <= lua_gettop(lua); ++argument)
        keys.bits |= checkKeys(lua, argument).bits;
    nameKeys(lua, name, keys);
    return 0;
}

} // namespace

void openKeys(lua_State* lua) {
    for (int key = 0; key <= int(Key::Navi); ++key)
        nameKeys(lua, nameOf(Key(key)), setOf(key));
    nameKeys(lua, "up", setOf(Key::Two, Key::Up));
    nameKeys(lua, "down", setOf(Key::Eight, Key::Down));
    nameKeys(lua, "left", setOf(Key::Four));
    nameKeys(lua, "right", setOf(Key::Six));
    nameKeys(lua, "fire", setOf(Key::Five, Key::Navi));
    nameKeys(lua, "any", {0xffff});
    addLibrary(
        lua, "keys",
        {{"down", keysDown}, {"pressed", keysPressed}, {"released", keysReleased}, {"bind", keysBind}});
}

} // namespace brick::script
