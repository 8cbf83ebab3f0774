add_subdirectory(cube)
add_subdirectory(device)
add_subdirectory(handheld)
add_subdirectory(help)
add_subdirectory(shelf)

brickphone_library(app_window
    SOURCES
        design_page.cpp
        file_menu.cpp
        full_screen.cpp
        launch.cpp
        main_window.cpp
        notice_bar.cpp
        packs_page.cpp
        pages.cpp
        play/clashes.cpp
        play/controls_dialog.cpp
        play/hint_panel.cpp
        play/hints.cpp
        play/hot_key_actions.cpp
        play/lcd_settings.cpp
        play/phone_notices.cpp
        play/play_page.cpp
        play/swatches.cpp
        play_menus.cpp
        publish/publish_dialog.cpp
        replays/clip_dialog.cpp
        replays/replay_bar.cpp
        replays/replay_browser.cpp
        replays/replays.cpp
        replays/save_slot_dialog.cpp
        replays/save_slots.cpp
        replays/time_controls.cpp
        screenshots.cpp
        services.cpp
        termination_${BRICKPHONE_SYSTEM}.cpp
        theme/desktop_theme.cpp
        theme/desktop_theme_${BRICKPHONE_SYSTEM}.cpp
        theme/theme_menu.cpp
        tour_targets.cpp
        transfer_menu.cpp
        unsaved_game.cpp
        window_size.cpp
    LINKS app_cli app_cube app_handheld editor_files editor_import editor_playtest editor_workspace editor_verdict emulator)

target_link_libraries(app_window PUBLIC app_help app_shelf)
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(app_window PRIVATE Qt6::DBus)
endif()
qt_add_resources(app_window icons PREFIX / BASE ../../resources FILES ../../resources/icons/brickphone.svg)
