brickphone_test(link)
brickphone_test(storage LINKS handheld_host)

if(NOT TARGET firmware)
    message(STATUS "Without firmware, the tests that run it in the simulator are left out")
    return()
endif()

brickphone_library(test_handheld SOURCES simulated_board.cpp twin.cpp LINKS handheld_host test_support)

foreach(name device faults firmware power_cut)
    brickphone_test(${name} LINKS test_handheld)
    add_dependencies(${name}_test firmware)
endforeach()
brickphone_test(dock LINKS app_window test_handheld)
add_dependencies(dock_test firmware)
add_dependencies(device_test brickphone)
# The longest starts first.
set_tests_properties(power_cut PROPERTIES COST 100)
