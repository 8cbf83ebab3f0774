brickphone_library(editor_document
    SOURCES
        asset_id.cpp
        document.cpp
    LINKS editor_pack support Qt6::Gui)
