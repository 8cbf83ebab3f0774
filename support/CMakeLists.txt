# Apart from the rest, since the tool that compiles the built-in pack needs it first.
brickphone_library(support_files SOURCES bytes.h files.cpp result.h LINKS Qt6::Core)

brickphone_library(support
    SOURCES canvas_image.cpp compiled_pack.cpp file_store.cpp memory_store.h
    LINKS support_files core Qt6::Gui)
