brickphone_test(flashing LINKS handheld_host)
brickphone_test(link)
brickphone_test(storage LINKS handheld_host)

set(simulator_tests device dock faults firmware power_cut)
if(NOT TARGET firmware)
    foreach(name ${simulator_tests})
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: this build has no firmware to simulate")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
    endforeach()
    return()
endif()

brickphone_library(test_handheld SOURCES simulated_board.cpp twin.cpp LINKS handheld_host test_support)

foreach(name ${simulator_tests})
    brickphone_test(${name} LINKS test_handheld)
    add_dependencies(${name}_test firmware)
endforeach()
target_link_libraries(dock_test PRIVATE app_window)
add_dependencies(device_test brickphone)
# The longest starts first.
set_tests_properties(power_cut PROPERTIES COST 100)
