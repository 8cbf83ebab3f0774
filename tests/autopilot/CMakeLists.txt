brickphone_test(verdict LINKS editor_maze editor_verdict)
# Its exhaustive search is worth optimising.
target_compile_options(verdict_test PRIVATE -O1)
set_target_properties(verdict_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
brickphone_test(players LINKS editor_maze editor_verdict)
brickphone_test(judges LINKS editor_playtest)
add_dependencies(verdict_test brickphone)
add_dependencies(players_test brickphone)
