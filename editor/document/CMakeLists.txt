brickphone_library(editor_document SOURCES document.cpp LINKS pack support Qt6::Gui)
