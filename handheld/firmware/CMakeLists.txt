# The firmware: a project of its own, since it has another compiler. ../CMakeLists.txt runs it, and passes
# PICO_SDK_PATH, LUA_SOURCE_DIR, BRICKPHONE_VERSION, BRICKPHONE_BUILTIN_SOURCE and MAKE_UF2.
cmake_minimum_required(VERSION 3.25)

set(PICO_BOARD pico)
# Other RP2040 boards have other flash chips and slower crystals, so these are the values that suit them all.
set(PICO_DEFAULT_BOOT_STAGE2 boot2_generic_03h)
add_compile_definitions(PICO_FLASH_SPI_CLKDIV=4 PICO_XOSC_STARTUP_DELAY_MULTIPLIER=64)
set(PICO_NO_PICOTOOL 1)
include(${PICO_SDK_PATH}/pico_sdk_init.cmake)
project(BrickphoneFirmware LANGUAGES C CXX ASM)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
# Only the C++ library's headers are used, so programs are linked as C, and its 1.6 GB need not be installed.
set(CMAKE_CXX_IMPLICIT_LINK_LIBRARIES "")
pico_sdk_init()

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${root}/core/sources.cmake)
include(${root}/handheld/storage/sources.cmake)
include_directories(${root})
set(cxx_options -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wall -Wextra -Wno-missing-field-initializers -Wno-psabi
    # Here int32_t would be long. As int, like on the desktop, code that compiles there compiles here.
    -U__INT32_TYPE__ -D__INT32_TYPE__=int -U__UINT32_TYPE__ -D__UINT32_TYPE__=unsigned)
add_compile_options(-ffunction-sections -fdata-sections "$<$<COMPILE_LANGUAGE:CXX>:${cxx_options}>")

add_library(portable STATIC
    ${BRICKPHONE_CORE_PACK_SOURCES} ${BRICKPHONE_CORE_APP_SOURCES} ${BRICKPHONE_BUILTIN_SOURCE}
    ${BRICKPHONE_STORAGE_SOURCES})
set_target_properties(portable PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Drawing, checksums and exploring a board take most of the time, and little of the room.
set(fast_sources ${BRICKPHONE_CORE_PACK_SOURCES})
list(FILTER fast_sources INCLUDE REGEX "/(board|crc32|font|painter|reach|sprite)\\.cpp$")
set_source_files_properties(${fast_sources} PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")

brickphone_lua_library(lua STATIC)
target_link_libraries(portable PUBLIC lua)
target_link_libraries(lua PUBLIC portable m)
# The loader installs 256 KB at most.
target_compile_definitions(lua PRIVATE LUA_USE_JUMPTABLE=0)
target_compile_options(lua PRIVATE -flto)
target_compile_options(portable PRIVATE -flto)
add_link_options(-flto-partition=one)

# add_program(NAME ORIGIN LENGTH SOURCE...): NAME.bin, linked for an area of storage/flash.h.
function(add_program name origin length)
    add_executable(${name} ${ARGN} drivers/chip_flash.cpp)
    target_link_libraries(${name} PRIVATE portable pico_runtime hardware_flash hardware_gpio hardware_watchdog)
    # Nothing prints, and nothing uses the SDK's timers, whose interrupt would outlive the loader.
    target_compile_definitions(${name} PRIVATE PICO_TIME_DEFAULT_ALARM_POOL_DISABLED=1 PICO_PANIC_FUNCTION=)
    pico_set_printf_implementation(${name} none)
    # The simulator has no boot ROM, so the compiler's routines stand in for the ROM's.
    pico_set_float_implementation(${name} compiler)
    pico_set_double_implementation(${name} compiler)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C
        PICO_TARGET_BIT_OPS_IMPL pico_bit_ops_compiler PICO_TARGET_MEM_OPS_IMPL pico_mem_ops_compiler)
    file(READ ${PICO_SDK_PATH}/src/rp2_common/pico_crt0/rp2040/memmap_default.ld script)
    string(REPLACE [[INCLUDE "pico_flash_region.ld"]] "FLASH(rx) : ORIGIN = ${origin}, LENGTH = ${length}" script "${script}")
    # The SDK runs all of the compiler's routines from RAM. The rare ones stay in flash, which leaves Lua its stack.
    string(REGEX REPLACE "(\\*\\(EXCLUDE_FILE\\([^)]*\\) \\.text)" "*libgcc.a:*df*(.text*) *libm.a:(.text*) \\1" script "${script}")
    string(APPEND script [[ASSERT(__StackTop - __bss_end__ >= 44K, "Lua may take 40 KB of stack, and its callers more")]])
    file(CONFIGURE OUTPUT ${name}.ld CONTENT "${script}" @ONLY)
    pico_set_linker_script(${name} ${CMAKE_BINARY_DIR}/${name}.ld)
    pico_add_bin_output(${name})
endfunction()

add_program(loader 0x10000000 60k loader/main.cpp)

set(application_sources
    console.cpp
    drivers/clock.cpp
    drivers/display.cpp
    drivers/dormant.cpp
    drivers/key_matrix.cpp
    drivers/outputs.cpp
    drivers/power.cpp
    drivers/usb_serial.cpp
    hardware.cpp
    main.cpp
    session.cpp
    transfers.cpp
    wire.cpp)
set_source_files_properties(${application_sources} PROPERTIES COMPILE_OPTIONS -flto)
add_program(application 0x10010000 256k ${application_sources} runtime.cpp)
target_include_directories(application PRIVATE drivers)
target_link_libraries(application PRIVATE
    hardware_adc hardware_i2c hardware_pwm hardware_spi pico_unique_id tinyusb_device)
target_compile_definitions(application PRIVATE
    BRICKPHONE_VERSION="${BRICKPHONE_VERSION}"
    # The loader has reset the peripherals; doing so again would drop the power latch.
    PICO_RUNTIME_SKIP_INIT_EARLY_RESETS=1
    # Erratum E5: without this, B0 and B1 chips are not found behind a busy hub.
    PICO_RP2040_USB_DEVICE_ENUMERATION_FIX=1)

# The files differ only in the wiring that the board starts with.
foreach(board v1 v0 breadboard breadboard-oled breadboard-oled-spi)
    string(REPLACE -v1 "" file brickphone-${board}.uf2)
    add_custom_command(OUTPUT ${file}
        COMMAND ${MAKE_UF2} ${file} ${BRICKPHONE_VERSION} ${board} loader.bin application.bin
        DEPENDS ${MAKE_UF2} loader application
        VERBATIM)
    add_custom_target(uf2-${board} ALL DEPENDS ${file})
endforeach()
