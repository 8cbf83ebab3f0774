brickphone_library(handheld_files
    SOURCES backup_file.cpp firmware_file.cpp uf2.cpp wiring_text.cpp
    LINKS device handheld_storage support)

brickphone_library(handheld_host
    SOURCES
        backup.cpp
        board.cpp
        contents.cpp
        drive.cpp
        dropped_scores.cpp
        flashing.cpp
        key_check.cpp
        link.cpp
        pack_transfer.cpp
        ports.cpp
        session.cpp
        tether.cpp
    LINKS core handheld_files pack Qt6::Concurrent)
