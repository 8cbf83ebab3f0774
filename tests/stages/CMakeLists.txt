brickphone_test(tiles LINKS pack solver)
# Its exhaustive search is worth optimising.
target_compile_options(tiles_test PRIVATE -O1)
brickphone_test(campaign LINKS editor_workspace editor_formats)
add_dependencies(campaign_test brickphone)
