#pragma once

// What a game's Sandbox runs. docs/lua.md describes all that these give to a script.

struct lua_State;

namespace brick::script {

/// Opens the libraries, runs the main script and calls its init().
int startScripts(lua_State* lua);
/// Calls update() and draw().
int runFrame(lua_State* lua);

} // namespace brick::script
