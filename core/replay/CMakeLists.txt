# Apart from the core, since it uses the heap, and so is not in the firmware.
add_library(core_replay STATIC challenge.cpp checkpoints.cpp playback.cpp player.cpp race.cpp recorder.cpp replay.cpp)
target_link_libraries(core_replay PUBLIC core)
