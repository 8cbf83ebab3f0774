// Compiles Lua's own source, unchanged, with the macros that make it safe and alike on every port.

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-reserved-identifier, readability-identifier-naming)

#define LUA_CORE
#define LUA_LIB

#include "core/script/sandbox/lua_api.h"
#include "core/script/sandbox/maths.h"
#include "core/script/sandbox/sandbox.h"

// All that Lua includes, so that no macro below reaches into these.
#include <algorithm>
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

using brick::script::Sandbox;

namespace brick::script {
namespace {

// Lua's values, as printValue() takes them.
int printable(int value) {
    return value;
}
float printable(double value) {
    constexpr int kSteps = 40;
    Sandbox::charge(kSteps);
    return float(value);
}
const char* printable(const char* value) {
    return value;
}
int printable(const void* object) {
    return Sandbox::running().numberOf(object);
}

std::size_t charged(std::size_t bytes) {
    Sandbox::charge(int(bytes / 8));
    return bytes;
}

const void* findByte(const void* bytes, int wanted, std::size_t size) {
    const void* found = memchr(bytes, wanted, size);
    charged(found != nullptr ? static_cast<const char*>(found) - static_cast<const char*>(bytes) : size);
    return found;
}

/// For a function of maths.h, which is slow on the handheld.
float slow(float result) {
    constexpr int kSteps = 60;
    Sandbox::charge(kSteps);
    return result;
}

} // namespace
} // namespace brick::script

// clang-format off

// ---- The same results on every port ----

#undef l_sprintf
#undef lua_str2number
#undef lua_strx2number
#undef lua_number2strx
#undef lua_getlocaledecpoint
#define l_sprintf(buffer, room, pattern, value) \
    brick::script::printValue(buffer, room, pattern, brick::script::printable(value))
#define lua_str2number(text, end) brick::script::parseDecimal(text, end)
#define lua_getlocaledecpoint() '.'
#define luai_makeseed(lua) 0
#define l_randomizePivot() 0

#define sinf(x) brick::script::slow(brick::script::maths::sin(x))
#define cosf(x) brick::script::slow(brick::script::maths::cos(x))
#define tanf(x) brick::script::slow(brick::script::maths::tan(x))
#define asinf(x) brick::script::slow(brick::script::maths::asin(x))
#define acosf(x) brick::script::slow(brick::script::maths::acos(x))
#define atan2f(y, x) brick::script::slow(brick::script::maths::atan2(y, x))
#define expf(x) brick::script::slow(brick::script::maths::exp(x))
#define logf(x) brick::script::slow(brick::script::maths::log(x))
#define log2f(x) brick::script::slow(brick::script::maths::log2(x))
#define log10f(x) brick::script::slow(brick::script::maths::log10(x))
#define powf(x, y) brick::script::slow(brick::script::maths::pow(x, y))
#define time(result) 0

// ---- Errors ----

// Running out of memory cannot be caught, since it comes at another moment on each port.
#define luai_jmpbuf brick::script::Jump
#define LUAI_TRY(lua, handler, body) Sandbox::running().attempt(lua, (handler)->b, [&] { body })
#define LUAI_THROW(lua, handler) \
    ((handler)->status == LUA_ERRMEM ? Sandbox::running().stopForMemory() : (handler)->b.leave())

// Lua's last resort, for an error outside any protected call.
#define abort() Sandbox::running().stop("an error outside the game")

// ---- The budget ----

// A hook would count only instructions, and a script can keep Lua busy in C for ever, with a pattern or with
// table.move. So each turn of each loop in Lua's source is a step too, and so is each eight bytes compared.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define while(...) while (COUNT_STEP, (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (COUNT_STEP, false) {} else
#define memcmp(a, b, size) memcmp(a, b, brick::script::charged(size))
#define memchr(bytes, wanted, size) brick::script::findByte(bytes, wanted, size)
#define strlen(text) brick::script::charged(strlen(text))
#define strcoll(a, b) ((void)strlen(a), strcmp(a, b))
#define strpbrk(text, wanted) ((void)strlen(text), strpbrk(text, wanted))
#define strspn(text, wanted) brick::script::charged(strspn(text, wanted))

// The core's loops are bounded by the size of the arena, and may be in the middle of moving the stack.
#define COUNT_STEP Sandbox::charge(1)

// The core would take the one of lauxlib.h as a wish for its own checks.
#undef lua_assert
#include <lapi.c>
#include <lctype.c>
#include <ldebug.c>
// Lua counts nested calls, but the handheld has no room for that many of the largest. lua_unlock() comes before
// each call into C.
#ifdef __ARM_ARCH_6M__
#undef lua_unlock
#define lua_unlock(lua) Sandbox::running().limitStack(40 * 1024)
#endif
#include <ldo.c>
#undef lua_unlock
#define lua_unlock(lua) ((void)0)
#include <lfunc.c>
#include <lmem.c>
#include <lobject.c>
#include <lopcodes.c>
#include <lstate.c>
#include <lstring.c>
#include <ltm.c>
#include <lzio.c>

// The collector would free the place of a removed key, at a moment that depends on the size of a pointer, and
// so change the order of pairs(). Now the key keeps its place until the table needs it.
#pragma push_macro("isempty")
#undef isempty
#define isempty(value) false
#include <lgc.c>
#pragma pop_macro("isempty")

// For the same reason, objects are hashed by their numbers and not by their addresses.
#undef point2uint
#define point2uint(object) unsigned(Sandbox::running().numberOf(reinterpret_cast<const void*>(object)))
#include <ltable.c>

// The interpreter reads each instruction with GET_OPCODE(i), which is where it is counted. A count hook would
// halve its speed. GET_OPCODE(inst) finishes an instruction that was counted before a yield.
#pragma push_macro("GET_OPCODE")
#undef GET_OPCODE
#define GET_OPCODE(instruction) OPCODE_OF_##instruction
#define OPCODE_OF_inst OpCode(getarg(inst, POS_OP, SIZE_OP))
#define OPCODE_OF_i \
    (l_unlikely(Sandbox::isUsedUpBy(1)) ? (savepc(L), Sandbox::running().takeMoreSteps()) : void(), \
     OpCode(getarg(i, POS_OP, SIZE_OP)))
#include <lvm.c>
#pragma pop_macro("GET_OPCODE")

// The compiler and the libraries can be stopped anywhere.
#undef COUNT_STEP
#define COUNT_STEP Sandbox::spend(1)

#include <lcode.c>
#include <llex.c>
#include <lparser.c>

LClosure* luaU_undump(lua_State* lua, ZIO* /*input*/, const char* /*name*/) {
    luaO_pushfstring(lua, "only text can be loaded");
    luaD_throw(lua, LUA_ERRSYNTAX);
}

int luaU_dump(lua_State* /*lua*/, const Proto* /*code*/, lua_Writer /*write*/, void* /*data*/, int /*strips*/) {
    return 1;
}

// A string buffer takes its memory from this, and would give up without collecting the garbage first.
static void* allocateAfterCollecting(void* sandbox, void* memory, size_t oldSize, size_t size) {
    lua_State* lua = &Sandbox::running().thread();
    if (void* block = G(lua)->frealloc(sandbox, memory, oldSize, size); block != nullptr || size == 0)
        return block;
    luaC_fullgc(lua, 1);
    return G(lua)->frealloc(sandbox, memory, oldSize, size);
}
#define lua_getallocf(lua, sandbox) (*(sandbox) = G(lua)->ud, allocateAfterCollecting)

// A string has no number, and may not lie at the start of a block.
#define lua_topointer(lua, index) (lua_type(lua, index) == LUA_TSTRING ? nullptr : lua_topointer(lua, index))

// Character classes are those of ASCII, whatever the locale.
#undef isalpha
#undef isalnum
#undef iscntrl
#undef isdigit
#undef isgraph
#undef islower
#undef ispunct
#undef isspace
#undef isupper
#undef isxdigit
#undef tolower
#undef toupper
#define islower(c) (unsigned((c) - 'a') < 26)
#define isupper(c) (unsigned((c) - 'A') < 26)
#define isdigit(c) (unsigned((c) - '0') < 10)
#define isgraph(c) (unsigned((c) - '!') < 94)
#define iscntrl(c) ((c) < ' ' || (c) == 127)
#define isalpha(c) (islower(c) || isupper(c))
#define isalnum(c) (isalpha(c) || isdigit(c))
#define ispunct(c) (isgraph(c) && !isalnum(c))
#define isspace(c) lisspace(c)
#define isxdigit(c) lisxdigit(c)
#define tolower(c) (isupper(c) ? (c) + ('a' - 'A') : (c))
#define toupper(c) (islower(c) ? (c) - ('a' - 'A') : (c))

#include <lauxlib.c>
#include <lbaselib.c>
#include <lcorolib.c>
#include <lmathlib.c>
#include <ltablib.c>
#include <lutf8lib.c>
// The pattern matcher loops with goto.
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#define goto if (COUNT_STEP, false) {} else goto
#include <lstrlib.c>

#undef goto
#undef for
#undef while
// clang-format on

// NOLINTEND(bugprone-macro-parentheses, bugprone-reserved-identifier, readability-identifier-naming)

namespace brick::script {
namespace {

/// When garbage is collected differs between ports, so no script may learn of it.
int ignoreCollectGarbage(lua_State* lua) {
    lua_pushinteger(lua, 0);
    return 1;
}

/// For the same reason Lua is made to look for `__gc` and `__mode` under a name that no script can write.
void ignoreFinalisersAndWeakTables(lua_State* lua) {
    static constinit TString unwritable{.tt = LUA_VSHRSTR};
    G(lua)->tmname[TM_GC] = &unwritable;
    G(lua)->tmname[TM_MODE] = &unwritable;
}

/// With no argument, Lua would seed from the time and an address.
int seedRandom(lua_State* lua) {
    if (lua_isnone(lua, 1)) {
        lua_pushinteger(lua, 0);
        math_random(lua);
        lua_replace(lua, 1);
    }
    return math_randomseed(lua);
}

// Lists of our own leave out what reads files, writes bytecode or shows the size of a pointer.
constexpr std::array kBaseFunctions = std::to_array<luaL_Reg>({{"assert", luaB_assert},
                                                               {"collectgarbage", ignoreCollectGarbage},
                                                               {"error", luaB_error},
                                                               {"getmetatable", luaB_getmetatable},
                                                               {"ipairs", luaB_ipairs},
                                                               {"load", luaB_load},
                                                               {"next", luaB_next},
                                                               {"pairs", luaB_pairs},
                                                               {"pcall", luaB_pcall},
                                                               {"rawequal", luaB_rawequal},
                                                               {"rawget", luaB_rawget},
                                                               {"rawlen", luaB_rawlen},
                                                               {"rawset", luaB_rawset},
                                                               {"select", luaB_select},
                                                               {"setmetatable", luaB_setmetatable},
                                                               {"tonumber", luaB_tonumber},
                                                               {"tostring", luaB_tostring},
                                                               {"type", luaB_type},
                                                               {"xpcall", luaB_xpcall},
                                                               {}});

constexpr std::array kStringFunctions = std::to_array<luaL_Reg>({{"byte", str_byte},
                                                                 {"char", str_char},
                                                                 {"find", str_find},
                                                                 {"format", str_format},
                                                                 {"gmatch", gmatch},
                                                                 {"gsub", str_gsub},
                                                                 {"len", str_len},
                                                                 {"lower", str_lower},
                                                                 {"match", str_match},
                                                                 {"rep", str_rep},
                                                                 {"reverse", str_reverse},
                                                                 {"sub", str_sub},
                                                                 {"upper", str_upper},
                                                                 {}});

int openBase(lua_State* lua) {
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, kBaseFunctions.data(), 0);
    lua_pushliteral(lua, LUA_VERSION);
    lua_setfield(lua, -2, "_VERSION");
    return 1;
}

int openString(lua_State* lua) {
    lua_newtable(lua);
    luaL_setfuncs(lua, kStringFunctions.data(), 0);
    createmetatable(lua);
    return 1;
}

} // namespace

void openSafeLibraries(lua_State* lua, int seed) {
    ignoreFinalisersAndWeakTables(lua);
    for (const luaL_Reg library : {luaL_Reg{"_G", openBase},
                                   {"string", openString},
                                   {"table", luaopen_table},
                                   {"coroutine", luaopen_coroutine},
                                   {"utf8", luaopen_utf8},
                                   {"math", luaopen_math}})
        luaL_requiref(lua, library.name, library.func, 1);

    const int math = lua_gettop(lua);
    lua_getfield(lua, math, "random");
    lua_getupvalue(lua, -1, 1);
    lua_pushcclosure(lua, seedRandom, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, math, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    lua_settop(lua, 0);
}

} // namespace brick::script
