brickphone_library(app_shelf
    SOURCES new_pack_dialog.cpp pack_card.cpp pack_preview.cpp recent_packs.cpp shelf_page.cpp
    LINKS editor_widgets emulator)
