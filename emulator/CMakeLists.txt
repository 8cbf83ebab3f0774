find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets)
find_package(SDL2 2.24 REQUIRED)

add_subdirectory(look)
add_subdirectory(replay)

brickphone_library(emulator HOT
    SOURCES
        bindings.cpp
        buzzer/buzzer.cpp
        emulator.cpp
        hot_keys.cpp
        input/gamepads.cpp
        input/key_repeat_filter.cpp
        input/phone_input.cpp
        input_titles.cpp
        lcd/lcd_panel.cpp
        lcd/lcd_widget.cpp
        lcd/shader_lcd.cpp
        overlays/frame_overlays.cpp
        overlays/meters.cpp
        phone/backdrop.cpp
        phone/clip_painter.cpp
        phone/overlay.h
        phone/phone_layout.cpp
        phone/phone_widget.cpp
        phone/screenshot.cpp
        phone/shading.cpp
        phone/shapes.cpp
        phone/skin.cpp
        phone/stroke_font.cpp
        phone/vibration.h
        phone_source.cpp
        plugins.cpp
        preferences.cpp
        preferences_json.cpp
        runner.cpp
    LINKS look support_widgets)

# Its loops are on the way to the first paint, and gain much from being vectorised.
set_source_files_properties(phone/shading.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno"
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Pulse REQUIRED IMPORTED_TARGET libpulse)
    brickphone_plugin(brickphone_sound SOURCES buzzer/sound_output.cpp buzzer/sound_stream_pulse.cpp
        LINKS look Qt6::Core PkgConfig::Pulse)
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    brickphone_plugin(brickphone_sound SOURCES buzzer/sound_output.cpp buzzer/sound_stream_qt.cpp
        LINKS look Qt6::Multimedia)
endif()

brickphone_plugin(brickphone_shader SOURCES lcd/shader_widget.cpp LINKS Qt6::OpenGLWidgets)
# Under UBSan, this check would need type information that only the program has.
target_compile_options(brickphone_shader PRIVATE -fno-sanitize=vptr)
qt_add_resources(brickphone_shader shaders BASE ../resources
    FILES ../resources/shaders/lcd.frag ../resources/shaders/lcd.vert PREFIX /)

brickphone_plugin(brickphone_gamepad SOURCES input/device_notifier_${BRICKPHONE_SYSTEM}.cpp input/sdl_reader.cpp
    LINKS Qt6::Core SDL2::SDL2)

add_dependencies(emulator brickphone_gamepad brickphone_shader brickphone_sound)
