# For the desktop build and for the firmware's.
set(BRICKPHONE_STORAGE_SOURCES record_log.cpp slot.cpp update.cpp)
list(TRANSFORM BRICKPHONE_STORAGE_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
