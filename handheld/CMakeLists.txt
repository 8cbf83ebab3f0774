include(storage/sources.cmake)
add_library(handheld_storage STATIC ${BRICKPHONE_STORAGE_SOURCES})
target_link_libraries(handheld_storage PUBLIC core_pack)

add_subdirectory(host)

set(PICO_SDK_PATH "$ENV{PICO_SDK_PATH}" CACHE PATH "The Pico SDK, with TinyUSB; the scripts fetch one")
find_program(arm_compiler arm-none-eabi-g++ NO_CACHE)
find_program(python python3 NO_CACHE)
if(arm_compiler)
    execute_process(COMMAND ${arm_compiler} -mcpu=cortex-m0plus -xc++ -fsyntax-only -include cstdlib /dev/null
        RESULT_VARIABLE lacks_arm_headers ERROR_QUIET)
endif()
# Half a tool chain must not keep the desktop from building.
if(NOT BRICKPHONE_PORTS OR NOT arm_compiler OR lacks_arm_headers OR NOT python
        OR NOT EXISTS "${PICO_SDK_PATH}/pico_sdk_init.cmake"
        OR NOT (EXISTS "${PICO_SDK_PATH}/lib/tinyusb/src" OR DEFINED ENV{PICO_TINYUSB_PATH}))
    message(STATUS "No firmware will be built; scripts/run adds it")
    return()
endif()

add_executable(make-uf2 make_uf2/main.cpp)
target_link_libraries(make-uf2 PRIVATE core handheld_files)
add_executable(pty-bridge simulator/pty_bridge.cpp)

include(ExternalProject)
set(firmware_dir ${PROJECT_BINARY_DIR}/firmware)
ExternalProject_Add(firmware
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/firmware
    BINARY_DIR ${firmware_dir}
    CMAKE_ARGS
        --log-level=WARNING
        -DCMAKE_BUILD_TYPE=Release
        -DCMAKE_C_COMPILER_LAUNCHER=$CACHE{CMAKE_CXX_COMPILER_LAUNCHER}
        -DCMAKE_CXX_COMPILER_LAUNCHER=$CACHE{CMAKE_CXX_COMPILER_LAUNCHER}
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
        -DPICO_SDK_PATH=${PICO_SDK_PATH}
        -DLUA_SOURCE_DIR=${LUA_SOURCE_DIR}
        -DBRICKPHONE_VERSION=${PROJECT_VERSION}
        -DBRICKPHONE_BUILTIN_SOURCE=${BRICKPHONE_BUILTIN_SOURCE}
        -DMAKE_UF2=$<TARGET_FILE:make-uf2>
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    DEPENDS core make-uf2 pty-bridge)
install(FILES ${firmware_dir}/brickphone.uf2 ${firmware_dir}/brickphone-v0.uf2 ${firmware_dir}/brickphone-breadboard.uf2
    ${firmware_dir}/brickphone-breadboard-oled.uf2 ${firmware_dir}/brickphone-breadboard-oled-spi.uf2
    DESTINATION ${CMAKE_INSTALL_DATADIR}/brickphone/firmware)

# The simulator is installed as it lies in the build tree, where its scripts are only linked.
set(simulator_root ${BRICKPHONE_PLUGIN_DIR}/handheld)
set(rp2040js ${PROJECT_SOURCE_DIR}/node_modules/rp2040js)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/simulator ${CMAKE_CURRENT_BINARY_DIR}/simulator SYMBOLIC)
if(EXISTS ${rp2040js}/LICENSE)
    file(CONFIGURE OUTPUT package.json CONTENT "{ \"type\": \"module\" }\n")
    install(TARGETS pty-bridge DESTINATION ${simulator_root})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/package.json DESTINATION ${simulator_root})
    install(DIRECTORY simulator DESTINATION ${simulator_root} FILES_MATCHING PATTERN "*.js")
    install(DIRECTORY ${rp2040js} DESTINATION ${simulator_root}/node_modules
        PATTERN cjs EXCLUDE PATTERN "*.d.ts" EXCLUDE PATTERN README.md EXCLUDE)
    install(FILES ${rp2040js}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brickphone RENAME copyright.rp2040js)
endif()
