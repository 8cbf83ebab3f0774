# What every desktop target shares.

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
add_link_options(LINKER:--as-needed,--gc-sections)

# Some sixty programs are linked, and mold does that several times faster.
find_program(MOLD_LINKER mold)
if(MOLD_LINKER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# The build tree has the layout of an installation, so plug-ins are found the same way in both.
set(BRICKPHONE_PLUGIN_DIR lib/brickphone)

# brickphone_qt_settings(TARGET)
function(brickphone_qt_settings target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
endfunction()

# brickphone_library(NAME SOURCES ... LINKS ...): a static library that uses Qt.
function(brickphone_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    brickphone_qt_settings(${name})
endfunction()

# brickphone_plugin(NAME SOURCES ... LINKS ...): keeps a heavy library out of start-up.
function(brickphone_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(${name} MODULE ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    brickphone_qt_settings(${name})
    set_target_properties(${name} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${BRICKPHONE_PLUGIN_DIR})
    install(TARGETS ${name} LIBRARY DESTINATION ${BRICKPHONE_PLUGIN_DIR})
endfunction()
