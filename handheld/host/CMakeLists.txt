find_package(Qt6 REQUIRED COMPONENTS SerialPort)

brickphone_library(handheld_files
    SOURCES backup_file.cpp firmware_file.cpp uf2.cpp
    LINKS handheld_storage support)

brickphone_library(handheld_host
    SOURCES
        backup.cpp
        board.cpp
        drive.cpp
        dropped_scores.cpp
        flashing.cpp
        job.cpp
        link.cpp
        pack_transfer.cpp
        port_watcher.cpp
        ports.cpp
        session.cpp
        tether.cpp
        usb_devices.cpp
    LINKS core handheld_files pack Qt6::Concurrent Qt6::SerialPort)
