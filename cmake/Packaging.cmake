# What `cmake --install` and `cpack` add to the program, its plug-ins and the firmware.

set(desktop resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${desktop}/brickphone.desktop DESTINATION ${share}/applications)
install(FILES resources/icons/brickphone.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/brickphone.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/org.brickphone.Brickphone.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/70-brickphone.rules DESTINATION lib/udev/rules.d)
install(DIRECTORY examples/packs/ DESTINATION ${share}/brickphone/examples)
install(DIRECTORY docs DESTINATION ${share}/doc/brickphone)
install(FILES CHANGELOG.md README.md DESTINATION ${share}/doc/brickphone)
install(FILES LICENSE DESTINATION ${share}/doc/brickphone RENAME copyright)
include(cmake/Licences.cmake)
install(DIRECTORY ${licences} DESTINATION ${share}/doc/brickphone)

set(manual ${PROJECT_SOURCE_DIR}/${desktop}/brickphone.6)
add_custom_command(OUTPUT brickphone.6.gz
    COMMAND gzip --best --no-name --stdout ${manual} > brickphone.6.gz
    DEPENDS ${manual})
add_custom_target(manual DEPENDS brickphone.6.gz)
add_dependencies(brickphone manual)
install(FILES ${PROJECT_BINARY_DIR}/brickphone.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME brickphone)
set(CPACK_PACKAGE_CONTACT "The Brickphone authors <maintainers@brickphone.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Play and make games for a 3310-style phone")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play Snake II in a window or a terminal. Make campaigns for it, or games of your
own in Lua, and publish them as a web page or send them to an RP2040 handheld.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core")
# For mounting a Pico, running the simulated handheld, and the simulated cube's boot loader.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "udisks2, nodejs (>= 18), arduino-core-avr")
# Otherwise cpack first builds every test.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
include(CPack)
