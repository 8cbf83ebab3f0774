brickphone_library(editor_document SOURCES builtin_assets.cpp document.cpp LINKS pack support Qt6::Gui)
