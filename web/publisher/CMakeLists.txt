brickphone_library(web_publisher
    SOURCES cover_picture.cpp packing.cpp page_texts.cpp phone_svg.cpp publisher.cpp
    LINKS emulator pack)

file(GLOB page_files CONFIGURE_DEPENDS ../page/*.css ../page/*.html ../page/*.js)
qt_add_resources(web_publisher page PREFIX /page BASE ../page FILES ${page_files})
