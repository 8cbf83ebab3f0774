set(logic_sources logic/cell.cpp logic/game.cpp logic/light.cpp logic/show.cpp)
add_library(cube_logic STATIC ${logic_sources})
target_include_directories(cube_logic PUBLIC ${PROJECT_SOURCE_DIR})

# Apart from the coroutines, which clang 14 cannot compile for a fuzzer.
brickphone_library(cube_files SOURCES host/firmware.cpp LINKS cube_logic support_files)

brickphone_library(cube_host
    SOURCES host/flashing.cpp host/pack_settings.cpp host/session.cpp host/tally.cpp
    LINKS cube_files device support)

brickphone_library(cube_view HOT
    SOURCES
        view/camera.cpp
        view/cube_gif.cpp
        view/cube_painter.cpp
        view/cube_view.cpp
        view/glow.cpp
        view/median_cut.cpp
        view/show_runner.cpp
    LINKS cube_logic emulator support_gif Qt6::Widgets)

find_program(avr_compiler avr-g++ NO_CACHE)
find_program(avr_objcopy avr-objcopy NO_CACHE)
if(avr_compiler)
    execute_process(COMMAND ${avr_compiler} -mmcu=atmega328p -print-file-name=libc.a
        OUTPUT_VARIABLE avr_library OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT BRICKPHONE_PORTS OR NOT avr_objcopy OR NOT IS_ABSOLUTE "${avr_library}")
    message(STATUS "No firmware will be built for the cube; scripts/run adds it")
    return()
endif()

# It takes a second or two, so all of it is built in one go.
set(firmware ${PROJECT_BINARY_DIR}/firmware/cube)
set(firmware_sources ${logic_sources} firmware/main.cpp firmware/scan.cpp firmware/serial.cpp)
file(GLOB firmware_headers logic/*.h firmware/*.h)
add_custom_command(OUTPUT ${firmware}.elf ${firmware}.hex
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/firmware
    COMMAND ${avr_compiler} -std=c++14 -mmcu=atmega328p -Os -flto -mrelax -Wall -Wextra -Wshadow
        $<$<BOOL:${CMAKE_COMPILE_WARNING_AS_ERROR}>:-Werror>
        -DF_CPU=16000000UL -DBRICKPHONE_VERSION="${PROJECT_VERSION}" -I${PROJECT_SOURCE_DIR}
        ${firmware_sources} -o ${firmware}.elf
    COMMAND ${avr_objcopy} -O ihex -j .text -j .data ${firmware}.elf ${firmware}.hex
    DEPENDS ${firmware_sources} ${firmware_headers}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(cube_firmware ALL DEPENDS ${firmware}.hex)
add_dependencies(ports cube_firmware)
install(FILES ${firmware}.hex DESTINATION ${CMAKE_INSTALL_DATADIR}/brickphone/firmware)

find_path(SIMAVR_INCLUDE_DIR sim_avr.h PATH_SUFFIXES simavr)
find_library(SIMAVR_LIBRARY simavr)
find_file(CUBE_BOOT_LOADER ATmegaBOOT_168_atmega328.hex
    PATHS /usr/share/arduino/hardware/arduino/avr/bootloaders/atmega)
if(NOT SIMAVR_INCLUDE_DIR OR NOT SIMAVR_LIBRARY OR NOT CUBE_BOOT_LOADER)
    message(STATUS "The cube's simulator will not be built; scripts/simulate-cube adds it")
    return()
endif()

brickphone_library(cube_simulator HOT
    SOURCES simulator/board.cpp simulator/drivers.cpp simulator/pty.cpp
    LINKS cube_host ${SIMAVR_LIBRARY})
target_include_directories(cube_simulator SYSTEM PRIVATE ${SIMAVR_INCLUDE_DIR})
target_compile_definitions(cube_simulator PRIVATE CUBE_BOOT_LOADER="${CUBE_BOOT_LOADER}")

add_executable(simulate-cube simulator/main.cpp)
target_link_libraries(simulate-cube PRIVATE cube_simulator)
# The window shows its errors.
qt_add_lrelease(simulate-cube TS_FILES ${BRICKPHONE_TRANSLATIONS} QM_FILES_OUTPUT_VARIABLE catalogues
    NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(simulate-cube cube_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
add_dependencies(ports simulate-cube)
install(TARGETS simulate-cube DESTINATION ${BRICKPHONE_PLUGIN_DIR}/cube)
