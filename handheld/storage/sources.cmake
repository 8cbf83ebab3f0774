# For the desktop build and for the firmware's.
set(BRICKPHONE_STORAGE_SOURCES builtin_pack.cpp record_log.cpp slot.cpp stored_wiring.cpp update.cpp ../wiring/wiring.cpp)
list(TRANSFORM BRICKPHONE_STORAGE_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
