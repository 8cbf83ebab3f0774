# Apart from the rest, since the tool that compiles the built-in pack needs it first.
brickphone_library(support_files SOURCES file_lock_${BRICKPHONE_SYSTEM}.cpp files.cpp folders.cpp LINKS Qt6::Core)

brickphone_library(support HOT
    SOURCES canvas_image.cpp compiled_pack.cpp file_store.cpp hotplug.h hotplug_${BRICKPHONE_SYSTEM}.cpp
        language.cpp record_merge.cpp
    LINKS support_files core Qt6::Gui)

brickphone_library(support_theme
    SOURCES theme/controls.cpp theme/style.cpp theme/theme.cpp theme/widgets.cpp
    LINKS Qt6::Widgets)

brickphone_library(support_widgets SOURCES save_dialog.cpp LINKS support support_theme Qt6::Concurrent Qt6::Widgets)

find_package(GIF REQUIRED)
brickphone_library(support_gif HOT SOURCES gif_writer.cpp LINKS Qt6::Gui GIF::GIF)
