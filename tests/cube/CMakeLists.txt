brickphone_test(cube LINKS app_window)
add_dependencies(cube_test brickphone)

if(TARGET simulate-cube)
    brickphone_test(cube_board LINKS app_window cube_simulator)
    add_dependencies(cube_board_test brickphone cube_firmware simulate-cube)
else()
    brickphone_skip("this build cannot simulate the cube" cube_board)
endif()
