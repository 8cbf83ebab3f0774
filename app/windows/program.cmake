# What brickphone.exe needs besides its code.

set(icon ${PROJECT_SOURCE_DIR}/resources/icons/brickphone.svg)
foreach(size 16 32 48 256)
    execute_process(COMMAND rsvg-convert --width ${size} --height ${size} --output ${size}.png ${icon}
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output brickphone.ico 16.png 32.png 48.png --raw 256.png
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

enable_language(RC)
configure_file(windows/brickphone.rc.in brickphone.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/brickphone.rc)
set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(brickphone PRIVATE windows_resources)
set_target_properties(brickphone PROPERTIES WIN32_EXECUTABLE ON)

add_executable(launcher windows/launcher.cpp)
set_target_properties(launcher PROPERTIES
    OUTPUT_NAME brickphone SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(brickphone launcher)
install(TARGETS launcher)
