brickphone_library(editor_workspace
    SOURCES
        asset_commands.cpp
        asset_delegate.cpp
        asset_export.cpp
        asset_marks.cpp
        asset_model.cpp
        asset_pane.cpp
        asset_tree.cpp
        editor_stack.cpp
        live_phone.cpp
        pack_status_bar.cpp
        problem_list.cpp
        saved_toggles.cpp
        side_pane.cpp
        thumbnails.cpp
        workspace.cpp
    LINKS
        editor_campaign editor_code editor_cube editor_formats editor_forms editor_import editor_map editor_maze editor_sprite
        editor_tune emulator)
