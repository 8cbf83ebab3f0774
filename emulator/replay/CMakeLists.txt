find_package(GIF REQUIRED)

brickphone_library(replay
    SOURCES archive.cpp gif_export.cpp player.cpp recorder.cpp replay.cpp replay_file.cpp
    LINKS support GIF::GIF)
