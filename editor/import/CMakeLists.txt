brickphone_library(editor_import
    SOURCES
        choice_form.cpp
        choice_rows.cpp
        export_dialog.cpp
        import_dialog.cpp
        import_preview.cpp
        source_view.cpp
        transfers.cpp
    LINKS editor_formats editor_sprite editor_tune emulator)
