brickphone_library(app_cli
    SOURCES
        cli/asset_option.cpp
        cli/autoplay_command.cpp
        cli/check_command.cpp
        cli/console_${BRICKPHONE_SYSTEM}.cpp
        cli/cube_commands.cpp
        cli/device.cpp
        cli/device_commands.cpp
        cli/device_setup_commands.cpp
        cli/export_command.cpp
        cli/game_options.cpp
        cli/import_command.cpp
        cli/inspect_command.cpp
        cli/invocation.cpp
        cli/new_command.cpp
        cli/publish_command.cpp
        cli/replay_command.cpp
        cli/run_command.cpp
        cli/run_game.cpp
        cli/scores_command.cpp
        cli/solution_report.cpp
        cli/solve_command.cpp
        cli/terminal_command.cpp
    LINKS app_terminal cube_host editor_formats editor_verdict handheld_host web_publisher)

add_subdirectory(terminal)
add_subdirectory(window)

add_executable(brickphone main.cpp)
target_link_libraries(brickphone PRIVATE app_cli app_window)
target_compile_definitions(brickphone PRIVATE BRICKPHONE_VERSION="${PROJECT_VERSION}")
brickphone_qt_settings(brickphone)
set_target_properties(brickphone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
install(TARGETS brickphone)
if(WIN32)
    include(windows/program.cmake)
endif()

qt_add_lrelease(brickphone TS_FILES ${BRICKPHONE_TRANSLATIONS} QM_FILES_OUTPUT_VARIABLE catalogues
    NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(brickphone translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
