file(GLOB bundled RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
    examples/*.txt manual/*/*.md pieces/*.svg)
qt_add_resources(lineup-gui artwork PREFIX / FILES lineup.svg ${bundled})
