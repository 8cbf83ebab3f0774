brickphone_library(pack HOT
    SOURCES
        asset_id.cpp
        asset_reader.cpp
        checks/game_checks.cpp
        checks/maze_checks.cpp
        checks/pack_checks.cpp
        checks/stage_checks.cpp
        compiler.cpp
        font_art.cpp
        frame_times.cpp
        game_assets.cpp
        json_damage.cpp
        linked_path.cpp
        maze_rows.cpp
        note_names.cpp
        pack_reader.cpp
        pack_writer.cpp
        picture.cpp
    LINKS core_pack support_files Qt6::Concurrent)

# A large pack has a million dots, and these loops pass over them all at each edit.
set_source_files_properties(picture.cpp PROPERTIES COMPILE_OPTIONS -O3
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(bake bake/main.cpp)
target_link_libraries(bake PRIVATE pack)
