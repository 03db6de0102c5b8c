# The window is a library, so that tests can drive it.
add_library(lineup-gui STATIC
    drawing/board_painter.cpp
    drawing/colours.cpp
    drawing/dice_scene.cpp
    drawing/die_painter.cpp
    drawing/geometry.cpp
    drawing/highlights_scene.cpp
    drawing/path_scene.cpp
    drawing/picture.cpp
    drawing/portraits.cpp
    drawing/shapes.cpp
    drawing/stamp.cpp
    editors/board_gestures.cpp
    editors/board_view.cpp
    editors/dice_editor.cpp
    editors/die_view.cpp
    editors/editor.cpp
    editors/face_picker.cpp
    editors/grip.cpp
    editors/highlights_editor.cpp
    editors/kinds.cpp
    editors/path_editor.cpp
    modes/document_page.cpp
    modes/explore/puzzle_page.cpp
    modes/page.cpp
    modes/practice/gallery.cpp
    modes/practice/make_page.cpp
    modes/practice/practice_bar.cpp
    modes/practice/practice_page.cpp
    modes/practice/round_dots.cpp
    modes/practice/summary_view.cpp
    modes/test/grade_view.cpp
    modes/test/limits_dialog.cpp
    modes/test/program_bar.cpp
    modes/test/test_page.cpp
    panes/lineup_delegate.cpp
    panes/lineup_model.cpp
    panes/lineup_view.cpp
    panes/puzzle_text_edit.cpp
    panes/text_panes.cpp
    tools/collection/collection_panel.cpp
    tools/collection/collection_view.cpp
    tools/collection/new_set_dialog.cpp
    tools/help/manual_dialog.cpp
    tools/import_export/batch.cpp
    tools/import_export/exporter.cpp
    tools/import_export/importer.cpp
    tools/worksheet/paper.cpp
    tools/worksheet/preview.cpp
    tools/worksheet/printing.cpp
    tools/worksheet/worksheet.cpp
    tools/worksheet/worksheet_dialog.cpp
    widgets/accessibility.cpp
    widgets/banner.cpp
    widgets/cell_view.cpp
    widgets/keys.cpp
    widgets/line_label.cpp
    widgets/messenger.cpp
    widgets/parts.cpp
    widgets/segments.cpp
    widgets/text_box.cpp
    window/actions.cpp
    window/history.cpp
    window/launcher.cpp
    window/main_window.cpp
    window/menus.cpp
    window/safeguard.cpp
    window/side_panel.cpp
    window/slides.cpp
    window/stage.cpp
    window/stop_signals.cpp
    window/style.cpp
    window/theme.cpp
    workspace/collection.cpp
    workspace/document.cpp
    workspace/examples.cpp
    workspace/formats.cpp
    workspace/hunt_task.cpp
    workspace/instance.cpp
    workspace/merge.cpp
    workspace/progress.cpp
    workspace/round.cpp
    workspace/saved_file.cpp
    workspace/store.cpp
    workspace/trainer.cpp
    workspace/workspace.cpp
)
set_target_properties(lineup-gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lineup-gui PUBLIC lineup-common Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(lineup-gui PRIVATE
    <QAbstractListModel> <QAction> <QApplication> <QBoxLayout> <QLabel> <QListView> <QPainter>
    <QPlainTextEdit> <QToolButton> <QUndoStack> <lineup/internal/generate.h> <lineup/text/read.h>)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_sources(lineup-gui PRIVATE window/portal.cpp)
    target_compile_definitions(lineup-gui PRIVATE LINEUP_USE_PORTAL)
    target_link_libraries(lineup-gui PRIVATE Qt6::DBus)
endif()

add_executable(lineup WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(lineup PRIVATE lineup-gui)
install(TARGETS lineup BUNDLE DESTINATION .)

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
if(WIN32)
    target_sources(lineup PRIVATE ${packaging}/lineup.rc)
elseif(APPLE)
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
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:lineup-warden> $<TARGET_FILE_DIR:lineup>)
    install(TARGETS lineup-core DESTINATION lineup.app/Contents/Frameworks)
endif()
