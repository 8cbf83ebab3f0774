#pragma once

// Lua's headers, with our settings. Its source is not changed, so they replace what its luaconf.h has chosen.

#include "core/script/sandbox/printing.h"

#include <cfloat>
#include <climits>

// clang-format off
#include <luaconf.h>

// Numbers have 32 bits, which the handheld can work with.
#undef LUA_FLOAT_TYPE
#undef LUA_NUMBER
#undef LUAI_UACNUMBER
#undef LUA_NUMBER_FMT
#undef l_floatatt
#undef l_mathop
#define LUA_FLOAT_TYPE LUA_FLOAT_FLOAT
#define LUA_NUMBER float
#define LUAI_UACNUMBER double
#define LUA_NUMBER_FMT "%.7g"
#define l_floatatt(name) (FLT_##name)
#define l_mathop(name) name##f

#undef LUA_INT_TYPE
#undef LUA_INTEGER
#undef LUA_INTEGER_FRMLEN
#undef LUA_MAXINTEGER
#undef LUA_MININTEGER
#undef LUA_MAXUNSIGNED
#define LUA_INT_TYPE LUA_INT_INT
#define LUA_INTEGER int
#define LUA_INTEGER_FRMLEN ""
#define LUA_MAXINTEGER INT_MAX
#define LUA_MININTEGER INT_MIN
#define LUA_MAXUNSIGNED UINT_MAX

// Recursion ends before it fills the arena, or the handheld's 50 KB of C stack. Lua allows a tenth
// more calls for reporting the error, and counts that tenth in whole tens.
#undef LUAI_MAXSTACK
#undef LUAL_BUFFERSIZE
#define LUAI_MAXSTACK 2000
#define LUAL_BUFFERSIZE 160
#define LUAI_MAXCCALLS 50
#define MAXCCALLS 64

// No signal sets a hook, and WebAssembly has none.
#define l_signalT int

// A thread then starts where its block does, as all other objects do.
#undef LUA_EXTRASPACE
#define LUA_EXTRASPACE 0

#undef LUAI_MAXALIGN
#define LUAI_MAXALIGN lua_Number n; void* s; lua_Integer i

#include <lua.h>
#include <lauxlib.h>
// clang-format on

static_assert(LUA_VERSION_NUM == 504 && LUA_VERSION_RELEASE_NUM >= 50406,
              "Lua 5.4.6 or a later 5.4 is needed");

namespace brick::script {

/// Opens the parts of Lua's own library that can reach nothing outside, and that agree on every port.
void openSafeLibraries(lua_State* lua, int seed);

} // namespace brick::script
