# What every desktop target shares.

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
# Qt 6.4 is the oldest that we build with. What it had already deprecated is kept out, and a newer Qt does not
# warn of what cannot be replaced yet.
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_WARN_DEPRECATED_UP_TO=0x060400 QT_NO_FOREACH)
add_link_options(LINKER:--as-needed,--gc-sections)

# Most of a file's compile time goes into Qt's headers, so a target's files are compiled together. Names in
# anonymous namespaces must therefore differ within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files at once")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# What depends on the system is in files whose names end in this.
if(WIN32)
    set(BRICKPHONE_SYSTEM windows)
else()
    set(BRICKPHONE_SYSTEM posix)
endif()

# Some sixty programs are linked, and mold does that several times faster.
find_program(MOLD_LINKER mold)
if(MOLD_LINKER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# The build tree has the layout of an installation, so plug-ins are found the same way in both.
set(BRICKPHONE_PLUGIN_DIR lib/brickphone)

# ccache needs the first to keep what uses a precompiled header. The second spares it a run of the preprocessor.
if(CMAKE_CXX_COMPILER_LAUNCHER STREQUAL ccache)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ccache)
endif()

set(BRICKPHONE_QT_HEADERS
    QtConcurrent/QtConcurrentRun QtCore/QDir QtCore/QFutureWatcher QtCore/QJsonArray QtCore/QJsonDocument
    QtCore/QJsonObject QtCore/QPointer QtCore/QRegularExpression QtCore/QTimer QtGui/QKeyEvent QtGui/QPainter
    QtWidgets/QApplication QtWidgets/QBoxLayout QtWidgets/QComboBox QtWidgets/QDialog QtWidgets/QLabel
    QtWidgets/QMenu QtWidgets/QPushButton QtWidgets/QToolButton ranges span)

# brickphone_headers(NAME LIBRARY [HEADER...]): compiles those, and the ones that most files read, just once.
# Each file still includes what it uses, since scripts/tidy reads it without them.
function(brickphone_headers name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    foreach(header IN LISTS BRICKPHONE_QT_HEADERS ARGN)
        target_precompile_headers(${name} PRIVATE <${header}>)
    endforeach()
endfunction()

# GCC takes a precompiled header only at the level of optimisation that it was made with.
brickphone_headers(hot_headers Qt6::Core)
brickphone_headers(qt_headers Qt6::Core)
target_compile_options(qt_headers PRIVATE $<$<CONFIG:Release>:-O1>)

# brickphone_qt_settings(TARGET)
function(brickphone_qt_settings target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# brickphone_merge_moc(TARGET): an older CMake compiles moc's output by itself, which reads Qt's headers once
# more. This makes it part of a unity file.
function(brickphone_merge_moc target)
    if(CMAKE_VERSION VERSION_LESS 3.30 AND CMAKE_UNITY_BUILD)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc} PROPERTIES HEADER_FILE_ONLY ON GENERATED ON)
        file(CONFIGURE OUTPUT ${target}_moc.cpp CONTENT "#include \"${moc}\"\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp PROPERTIES SKIP_AUTOGEN ON)
    endif()
endfunction()

# brickphone_library(NAME [HOT] SOURCES ... LINKS ...): a static library that uses Qt. Most only call Qt, and run
# no slower at -O1, which compiles sooner. A HOT one has loops of its own, and keeps -O2.
function(brickphone_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    if(arg_HOT)
        target_precompile_headers(${name} REUSE_FROM hot_headers)
    else()
        target_precompile_headers(${name} REUSE_FROM qt_headers)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    brickphone_qt_settings(${name})
    brickphone_merge_moc(${name})
    # <windows.h> defines macros with common names.
    list(FILTER arg_SOURCES INCLUDE REGEX _windows.cpp)
    set_property(SOURCE ${arg_SOURCES} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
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
