find_package(GIF REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

brickphone_library(editor_formats HOT
    SOURCES
        common/input_file.cpp
        common/packed_bits.cpp
        common/parsed_file.cpp
        fit/dot_picture.cpp
        fit/find_layout.cpp
        fit/fit.cpp
        fit/fit_font.cpp
        fit/fit_map.cpp
        fit/fit_maze.cpp
        fit/fit_palette.cpp
        fit/fit_picture.cpp
        fit/fit_sprite.cpp
        fit/fit_tunes.cpp
        fit/glyph_finder.cpp
        fit/ink_converter.cpp
        import_options.cpp
        links.cpp
        maps/ldtk_reader.cpp
        maps/maze_writers.cpp
        maps/table_reader.cpp
        maps/text_grid_reader.cpp
        maps/tiled_builder.cpp
        maps/tmj_reader.cpp
        maps/tmx_reader.cpp
        palettes/binary_palette_readers.cpp
        palettes/palette_readers.cpp
        palettes/palette_writers.cpp
        pictures/animation_writers.cpp
        pictures/aseprite_reader.cpp
        pictures/bmp_reader.cpp
        pictures/c_array_reader.cpp
        pictures/c_source.cpp
        pictures/gif_reader.cpp
        pictures/jpeg_reader.cpp
        pictures/netpbm_reader.cpp
        pictures/picture_writers.cpp
        pictures/png_reader.cpp
        pictures/qt_decoder.cpp
        reading.cpp
        registry.cpp
        tunes/midi_file.cpp
        tunes/midi_reader.cpp
        tunes/ringtone_readers.cpp
        tunes/tune_writers.cpp
        tunes/wav_writer.cpp
        writing.cpp
    LINKS pack editor_document look support_gif GIF::GIF ZLIB::ZLIB ${ZSTD_LIBRARY})
