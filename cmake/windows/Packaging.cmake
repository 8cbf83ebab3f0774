# The zip for Windows, which runs from wherever it is unpacked.

list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
set(native ${BRICKPHONE_NATIVE_BUILD})

file(GLOB firmware ${native}/firmware/brickphone*.uf2)
install(FILES ${firmware} ${native}/firmware/cube.hex DESTINATION share/brickphone/firmware)
install(FILES ${native}/web/player/player.wasm ${native}/web/player/player-lua.wasm DESTINATION share/brickphone/web)
install(DIRECTORY examples/games examples/packs DESTINATION examples)
install(DIRECTORY docs DESTINATION .)
install(FILES CHANGELOG.md README.md app/windows/qt.conf DESTINATION .)

# The tests look for these where a native build has them.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/web)
file(CREATE_LINK ${native}/firmware ${PROJECT_BINARY_DIR}/firmware SYMBOLIC)
file(CREATE_LINK ${native}/web/player ${PROJECT_BINARY_DIR}/web/player SYMBOLIC)

foreach(module Concurrent Core Gui Multimedia Network OpenGL OpenGLWidgets SerialPort Svg Widgets)
    install(FILES ${libraries}/bin/Qt6${module}.dll DESTINATION .)
endforeach()
foreach(plugin imageformats/qgif imageformats/qjpeg multimedia/windowsmediaplugin platforms/qwindows)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${libraries}/plugins/${plugin}.dll DESTINATION plugins/${folder})
endforeach()
install(FILES ${libraries}/bin/SDL2.dll DESTINATION .)
# The compiler's own come with 25 MB of symbols.
foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll zlib1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_STRIP} -o ${libraries}/bin/${name} ${path} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${libraries}/bin/${name} DESTINATION .)
endforeach()
foreach(file IN LISTS BRICKPHONE_TRANSLATIONS)
    string(REGEX REPLACE ".*brickphone_(.*)[.]ts" "\\1" language ${file})
    install(FILES /usr/share/qt6/translations/qtbase_${language}.qm DESTINATION translations OPTIONAL)
endforeach()

install(FILES LICENSE DESTINATION licences RENAME brickphone.txt)
install(FILES app/windows/licences.txt DESTINATION licences RENAME README.txt)
install(DIRECTORY ${libraries}/licences/ DESTINATION licences REGEX "rapidcheck|shadertools" EXCLUDE)
foreach(package gcc-mingw-w64-base libz-mingw-w64 mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's notices point to these for the full texts.
foreach(name Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${name} DESTINATION licences RENAME ${name}.txt)
endforeach()
install(DIRECTORY ${native}/licences DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME brickphone-${PROJECT_VERSION}-windows)
# Explorer makes a folder by itself.
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_STRIP_FILES ON)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
include(CPack)
