find_package(Qt6 REQUIRED COMPONENTS Svg)

brickphone_library(editor_widgets
    SOURCES
        actions.cpp asset_combo.cpp asset_editor.cpp asset_words.cpp eliding_combo.cpp fold.cpp fold_page.cpp
        icons.cpp pictures.cpp tool_row.cpp
    LINKS editor_document support_widgets Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(editor_widgets editor_icons PREFIX /editor FILES ${icons} OPTIONS --no-compress)
