brickphone_library(replay
    SOURCES archive.cpp archiving_recorder.cpp gif_export.cpp replay_file.cpp
    LINKS core_replay pack support support_gif)
