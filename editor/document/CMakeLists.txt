brickphone_library(editor_document
    SOURCES builtin_assets.cpp document.cpp game_templates.cpp pack_templates.cpp
    LINKS pack support Qt6::Gui)

set(examples ${PROJECT_SOURCE_DIR}/examples)
file(GLOB example_packs CONFIGURE_DEPENDS ${examples}/games/*.brick ${examples}/packs/*.brick)
qt_add_resources(editor_document examples PREFIX / BASE ${examples} FILES ${example_packs})
