brickphone_library(app_terminal
    SOURCES key_decoder.cpp terminal_port.cpp text_screen.cpp tty_posix.cpp
    LINKS replay)
