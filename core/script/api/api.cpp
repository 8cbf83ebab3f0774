#include "core/script/api/api.h"

#include "core/script/api/binding.h"

namespace brick::script {
namespace {

/// In the registry: what each script gave when it was run.
constexpr const char* kRequired = "required";

int print(lua_State* lua) {
    constexpr int kSteps = 20;
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int argument = 1; argument <= count; ++argument) {
        if (argument > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(lua, argument, nullptr);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    const std::string_view text = checkText(lua, -1);
    Sandbox::spend(kSteps + int(text.size()));
    if (world().monitor != nullptr)
        world().monitor->print(text);
    return 0;
}

int require(lua_State* lua) {
    const int index = checkAsset(lua, 1, AssetKind::Script);
    lua_settop(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, kRequired);
    if (lua_rawgeti(lua, 2, index) != LUA_TNIL)
        return 1;
    // Scripts that require each other get this, and do not go round for ever.
    lua_pushboolean(lua, 1);
    lua_rawseti(lua, 2, index);

    const std::string_view source = world().pack.script(index).source;
    const char* name = lua_pushfstring(lua, "=%s", lua_tostring(lua, 1));
    if (luaL_loadbufferx(lua, source.data(), source.size(), name, "t") != LUA_OK)
        return lua_error(lua);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (!lua_isnil(lua, -1))
        lua_rawseti(lua, 2, index);
    lua_rawgeti(lua, 2, index);
    return 1;
}

void callIfDefined(lua_State* lua, const char* name) {
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    if (lua_rawget(lua, -2) == LUA_TFUNCTION)
        lua_call(lua, 0, 0);
    else if (!lua_isnil(lua, -1))
        luaL_error(lua, "'%s' should be a function, and is a %s", name, luaL_typename(lua, -1));
}

} // namespace

int startScripts(lua_State* lua) {
    openSafeLibraries(lua, int(world().seed));
    lua_register(lua, "print", print);
    lua_register(lua, "require", require);
    for (const auto open : {openScreen, openMap, openKeys, openPhone})
        open(lua);

    lua_pushcfunction(lua, require);
    lua_pushlstring(lua, kMainScript.data(), kMainScript.size());
    lua_call(lua, 1, 0);
    callIfDefined(lua, "init");
    return 0;
}

int runFrame(lua_State* lua) {
    callIfDefined(lua, "update");
    callIfDefined(lua, "draw");
    return 0;
}

} // namespace brick::script
