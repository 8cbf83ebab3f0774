brickphone_library(replay HOT
    SOURCES archive.cpp archiving_recorder.cpp gif_colours.cpp gif_export.cpp replay_file.cpp save_slot.cpp
    LINKS core_replay pack support support_gif)
