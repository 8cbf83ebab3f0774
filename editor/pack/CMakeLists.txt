brickphone_library(editor_pack
    SOURCES
        asset_reader.cpp
        compiler.cpp
        maze_rows.cpp
        note_names.cpp
        pack_reader.cpp
        pack_writer.cpp
        picture.cpp
        salvage.cpp
    LINKS core_pack support_files)
