brickphone_test(tiles LINKS pack solver)
# Its exhaustive search is worth optimising.
target_compile_options(tiles_test PRIVATE -O1)
set_target_properties(tiles_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
brickphone_test(campaign LINKS editor_workspace editor_formats)
add_dependencies(campaign_test brickphone)
