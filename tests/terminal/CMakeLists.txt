if(WIN32)
    brickphone_skip("this needs a pseudo-terminal" terminal)
    return()
endif()

brickphone_test(terminal SOURCES pty_session.cpp LINKS app_terminal pack)
