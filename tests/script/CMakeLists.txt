set(names script code_editor)
if(NOT LUA_SOURCE_DIR)
    brickphone_skip("this build has no Lua" ${names})
    return()
endif()

brickphone_test(script SOURCES api.cpp game_files.cpp map_import.cpp sandbox.cpp LINKS editor_formats replay)
add_dependencies(script_test brickphone)
brickphone_test(code_editor LINKS app_window)
