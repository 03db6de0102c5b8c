# The window is a library, so that tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(REMOVE_ITEM sources application/main.cpp theme/portal_dbus.cpp theme/portal_dbus.h theme/portal_none.cpp)
add_library(lineup-gui STATIC ${sources})
set_target_properties(lineup-gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lineup-gui PUBLIC lineup-common Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(lineup-gui PRIVATE
    <QAbstractListModel> <QAction> <QApplication> <QBoxLayout> <QLabel> <QListView> <QPainter>
    <QPlainTextEdit> <QToolButton> <QUndoStack> <lineup/internal/generate.h> <lineup/text/read.h>)

# Only the code that asks for the system's dark setting sees Qt's D-Bus module, which is optional.
find_package(Qt6DBus QUIET)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    add_library(lineup-portal STATIC theme/portal_dbus.cpp)
    set_target_properties(lineup-portal PROPERTIES AUTOMOC ON)
    target_include_directories(lineup-portal PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(lineup-portal PRIVATE Qt6::DBus)
    target_link_libraries(lineup-gui PRIVATE lineup-portal)
else()
    target_sources(lineup-gui PRIVATE theme/portal_none.cpp)
endif()

add_executable(lineup WIN32 MACOSX_BUNDLE application/main.cpp)
target_link_libraries(lineup PRIVATE lineup-gui)
install(TARGETS lineup BUNDLE DESTINATION .)

# The icons are lineup.svg, drawn at several sizes.
lineup_add_windows_resources(lineup Lineup lineup.ico)
if(APPLE)
    set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
    target_sources(lineup PRIVATE ${packaging}/lineup.icns)
    set_source_files_properties(${packaging}/lineup.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(lineup PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME Lineup
        MACOSX_BUNDLE_GUI_IDENTIFIER org.lineup.Lineup
        MACOSX_BUNDLE_ICON_FILE lineup.icns
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    # The bundle must be whole wherever it is dragged, and the command line needs the Qt that is in it.
    set_target_properties(lineup lineup-cli PROPERTIES INSTALL_RPATH "@loader_path/../Frameworks")
    set_property(TARGET lineup-cli APPEND PROPERTY INSTALL_RPATH "@loader_path/../lineup.app/Contents/Frameworks")
    add_custom_command(TARGET lineup POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:lineup-supervisor> $<TARGET_FILE_DIR:lineup>)
    install(TARGETS lineup-core DESTINATION lineup.app/Contents/Frameworks)
endif()
