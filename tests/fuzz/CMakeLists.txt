# Every build compiles the fuzzers, so that they do not rot. The "fuzz" preset links them; see scripts/fuzz.

option(BRICKPHONE_FUZZ "Link the fuzzers with libFuzzer, which needs clang" OFF)
add_custom_target(fuzzers)

# brickphone_fuzzer(NAME LINKS ... [PROGRAMS ...]): builds NAME_fuzzer.cpp into fuzz/NAME, or into each PROGRAM.
function(brickphone_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;PROGRAMS")
    add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PUBLIC ${arg_LINKS})
    if(NOT BRICKPHONE_FUZZ)
        return()
    endif()
    if(NOT arg_PROGRAMS)
        set(arg_PROGRAMS ${name})
    endif()
    foreach(program IN LISTS arg_PROGRAMS)
        add_executable(fuzz_${program})
        target_link_libraries(fuzz_${program} PRIVATE ${name}_fuzzer)
        target_link_options(fuzz_${program} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${program} PROPERTIES
            OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
        add_dependencies(fuzzers fuzz_${program})
    endforeach()
endfunction()

# Each is named for a key in the registry, but for "any", which also has to tell the format.
brickphone_fuzzer(format LINKS editor_formats
    PROGRAMS any adobe aseprite bmp c composer flipper gif gpl hex jasc jpeg ldtk midi png ppm riff rtttl table text tmj tmx xbm)
brickphone_fuzzer(pack LINKS pack support)
brickphone_fuzzer(image LINKS pack support)
brickphone_fuzzer(script LINKS pack support)
brickphone_fuzzer(link LINKS core)
brickphone_fuzzer(replay LINKS replay)
brickphone_fuzzer(challenge LINKS core_replay support)
brickphone_fuzzer(firmware LINKS handheld_files)
brickphone_fuzzer(wiring LINKS handheld_files)
brickphone_fuzzer(intel_hex LINKS cube_files)
brickphone_fuzzer(backup LINKS handheld_files)
brickphone_fuzzer(settings LINKS emulator)
brickphone_fuzzer(progress LINKS core)
brickphone_fuzzer(editor_text LINKS editor_code editor_formats editor_tune)
brickphone_fuzzer(typed LINKS app_terminal editor_grid)
