# What every port with a simulated phone shares. It is also compiled to WebAssembly, so it uses no Qt.
add_library(look STATIC
    dot_grid.cpp
    glow.cpp
    held_keys.cpp
    lcd_model.cpp
    raster_lcd.cpp
    reflector.cpp
    response.cpp
    synthesiser.cpp)
target_compile_options(look PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(look PUBLIC core_pack)
