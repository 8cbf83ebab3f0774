brickphone_library(app_window
    SOURCES
        launch.cpp
        main_window.cpp
        notice_bar.cpp
        play_menus.cpp
        play_page.cpp
        services.cpp
    LINKS app_cli editor_verdict emulator)

target_sources(app_window PRIVATE
    ../replays/comforts.cpp
    ../replays/replay_bar.cpp
    ../replays/replay_browser.cpp
    ../replays/replays.cpp)
