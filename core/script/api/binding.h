#pragma once

// What the API's functions share. Each check raises a Lua error, which runs no destructor.

#include "core/engine/painter.h"
#include "core/script/api/world.h"
#include "core/script/sandbox/lua_api.h"

namespace brick::script {

inline World& world() {
    return static_cast<World&>(Sandbox::running().host());
}

/// Sums of a few coordinates still fit an int.
inline constexpr int kFarthest = 1 << 28;

/// A finite number, rounded down, and held within kFarthest.
int checkWhole(lua_State* lua, int argument);
int checkWithin(lua_State* lua, int argument, int lowest, int highest);
Point checkPoint(lua_State* lua, int first);
Rect checkRect(lua_State* lua, int first);
std::string_view checkText(lua_State* lua, int argument);
/// The index of the asset that an argument names.
int checkAsset(lua_State* lua, int argument, AssetKind kind);
std::optional<int> findAsset(AssetKind kind, std::string_view name);

inline bool isGiven(lua_State* lua, int argument) {
    return !lua_isnoneornil(lua, argument);
}

/// Returns `values` to Lua.
template <class... Values>
int give(lua_State* lua, Values... values) {
    ((std::same_as<Values, bool> ? lua_pushboolean(lua, values) : lua_pushinteger(lua, values)), ...);
    return sizeof...(values);
}

/// Makes a global table of functions.
void addLibrary(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> functions);

inline Painter painter() {
    return Painter(world().canvas).clipped(world().pen.clip);
}
/// Draws in the screen's own coordinates, and counts the work.
void paintSprite(const Sprite& sprite, int frame, Point at, Transform transform = {});

void openScreen(lua_State* lua);
void openMap(lua_State* lua);
void openKeys(lua_State* lua);
void openPhone(lua_State* lua);

} // namespace brick::script
