file(GLOB bundled RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
    examples/*.txt icons/*.svg manual/*/*.md pieces/*.svg)
qt_add_resources(lineup-gui artwork PREFIX / FILES lineup.svg ${bundled})

file(GLOB_RECURSE problems RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS judge/* problems/*)
qt_add_resources(lineup-common problems PREFIX / FILES ${problems})

qt_add_translation(catalogues translations/lineup_en.ts translations/lineup_ru.ts OPTIONS -silent)
add_custom_target(lineup-catalogues DEPENDS ${catalogues})
add_dependencies(lineup-common lineup-catalogues)
qt_add_resources(lineup-common translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# Brings the catalogues up to date with the source. English has only the plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ../app ../app)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts translations/lineup_ru.ts
    COMMAND ${lupdate} -pluralonly -ts translations/lineup_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

if(UNIX AND NOT APPLE)
    set(id org.lineup.Lineup)
    install(FILES lineup.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    install(FILES packaging/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
endif()
if(UNIX)
    install(FILES man/lineup.1 man/lineup-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(DIRECTORY manual DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lineup)
install(FILES CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lineup)
