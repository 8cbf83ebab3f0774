find_package(SDL2 REQUIRED)

brickphone_library(test_sound_server SOURCES sound_server.cpp LINKS Qt6::Test)

brickphone_test(buzzer LINKS emulator look test_sound_server)
brickphone_test(display LINKS emulator)
brickphone_test(gamepad LINKS emulator SDL2::SDL2)
# SDL leaks three small blocks of its own.
set_property(TEST gamepad APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
brickphone_test(lcd LINKS emulator)
brickphone_test(phone LINKS emulator)
brickphone_test(play_window LINKS app_window)
add_dependencies(play_window_test brickphone)
brickphone_test(preferences LINKS emulator)

if(WIN32)
    brickphone_skip("this needs D-Bus" desktop_theme)
    # The display test again, in real windows.
    add_test(NAME display_on_windows COMMAND display_test)
    set_tests_properties(display_on_windows PROPERTIES ENVIRONMENT BRICKPHONE_TEST_ON_X=1)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS DBus)
brickphone_test(desktop_theme LINKS app_window Qt6::DBus)

# display_on_x(NAME SERVER_OPTIONS VARIABLE=VALUE...): the display test again, on a real X server.
# Keys repeat quickly there, since Qt fails to mark only a few repeats in a hundred.
function(display_on_x name server_options)
    add_test(NAME display_${name}
        COMMAND xvfb-run -a -s "-screen 0 2400x2000x24 -ardelay 50 -arinterval 3 ${server_options}"
            $<TARGET_FILE:display_test>)
    # Mesa leaks a block as it is unloaded.
    set_tests_properties(display_${name} PROPERTIES RESOURCE_LOCK xvfb ENVIRONMENT
        "QT_QPA_PLATFORM=xcb;ASAN_OPTIONS=detect_leaks=0;BRICKPHONE_TEST_ON_X=1;${ARGN}")
endfunction()

foreach(scale 1 1.25 1.5 2)
    display_on_x(at_${scale} "" QT_SCALE_FACTOR=${scale} EXPECT_OPENGL=1)
endforeach()
# Qt may then find EGL, so either painter will do.
display_on_x(without_glx "-extension GLX")
display_on_x(without_drivers "" LIBGL_DRIVERS_PATH=${CMAKE_CURRENT_BINARY_DIR} GALLIUM_DRIVER=none EXPECT_OPENGL=0)
