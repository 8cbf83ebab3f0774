// Stands in for sandbox/ and api/ in a build that could not get Lua's source. Every game then says so.

#include "core/script/api/api.h"
#include "core/script/sandbox/sandbox.h"

#include <algorithm>

namespace brick::script {

int startScripts(lua_State* /*lua*/) {
    return 0;
}

int runFrame(lua_State* /*lua*/) {
    return 0;
}

bool Sandbox::run(int (* /*function*/)(lua_State*)) {
    std::ranges::copy(std::string_view("This build has no Lua. Add it with scripts/run."), error_.begin());
    return false;
}

std::size_t Sandbox::liveMemory() {
    return arena_.used();
}

} // namespace brick::script
