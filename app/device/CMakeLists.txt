brickphone_library(app_device
    SOURCES device_commands.cpp pack_transfer.cpp
    LINKS app_cli editor_checks handheld_host)
