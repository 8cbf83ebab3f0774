add_executable(brickphone-bench main.cpp)
target_link_libraries(brickphone-bench PRIVATE test_support Qt6::Widgets)
brickphone_qt_settings(brickphone-bench)
set_target_properties(brickphone-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(brickphone-bench brickphone)

# brickphone_benchmark(NAME [LIBRARY...]): adds NAME_bench.cpp.
function(brickphone_benchmark name)
    target_sources(brickphone-bench PRIVATE ${name}_bench.cpp)
    target_link_libraries(brickphone-bench PRIVATE ${ARGN})
endfunction()

brickphone_benchmark(core)
brickphone_benchmark(editor editor_playtest editor_workspace)
brickphone_benchmark(autopilot editor_verdict_panel)
brickphone_benchmark(emulator emulator test_sound_server)
if(TARGET firmware)
    brickphone_benchmark(handheld app_window test_handheld)
endif()
