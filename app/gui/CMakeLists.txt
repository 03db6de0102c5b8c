# The window is a library, so that tests can drive it.
add_library(lineup-gui STATIC
    application/application.cpp
    application/single_instance.cpp
    application/stop_signals.cpp
    drawing/board_painter.cpp
    drawing/colours.cpp
    drawing/dice_scene.cpp
    drawing/die_painter.cpp
    drawing/geometry.cpp
    drawing/highlights_scene.cpp
    drawing/icons.cpp
    drawing/painting.cpp
    drawing/path_scene.cpp
    drawing/picture.cpp
    drawing/portraits.cpp
    editors/board_drag.cpp
    editors/board_view.cpp
    editors/dice_editor.cpp
    editors/die_view.cpp
    editors/editor.cpp
    editors/highlights_editor.cpp
    editors/path_editor.cpp
    model/class_results.cpp
    model/collection.cpp
    model/document.cpp
    model/examples.cpp
    model/grading.cpp
    model/homework.cpp
    model/round.cpp
    model/setting.h
    model/test_session.cpp
    model/trainer.cpp
    model/workspace.cpp
    modes/document_page.cpp
    modes/explore/explore_page.cpp
    modes/page.cpp
    modes/practice/make_page.cpp
    modes/practice/practice_bar.cpp
    modes/practice/results_page.cpp
    modes/practice/solve_page.cpp
    modes/practice/task_page.cpp
    modes/test/class_view.cpp
    modes/test/outcome_band.cpp
    modes/test/program_bar.cpp
    modes/test/statement_view.cpp
    modes/test/test_page.cpp
    panes/candidate_row.cpp
    panes/lineup_view.cpp
    panes/marks_table.cpp
    panes/puzzle_text_edit.cpp
    panes/text_panes.cpp
    storage/formats.cpp
    storage/merge.cpp
    storage/progress_format.cpp
    storage/saved_file.cpp
    storage/settings_format.cpp
    storage/store.cpp
    theme/style.cpp
    theme/theme.cpp
    tools/collection/collection_panel.cpp
    tools/collection/lesson_dialogs.cpp
    tools/help/manual_dialog.cpp
    tools/import_export/exporter.cpp
    tools/import_export/homework_dialog.cpp
    tools/import_export/import_result.cpp
    tools/import_export/importer.cpp
    tools/worksheet/paper.cpp
    tools/worksheet/worksheet.cpp
    tools/worksheet/worksheet_dialog.cpp
    widgets/accessibility.cpp
    widgets/band.cpp
    widgets/banner.cpp
    widgets/buttons.cpp
    widgets/cell_view.cpp
    widgets/command.cpp
    widgets/keys.cpp
    widgets/labels.cpp
    widgets/layouts.cpp
    widgets/markdown_view.cpp
    widgets/message_area.cpp
    widgets/metrics.cpp
    widgets/panels.cpp
    widgets/text_box.cpp
    window/commands.cpp
    window/main_window.cpp
    window/page_stack.cpp
    window/slide_show.cpp
    window/top_bar.cpp
    window/undo_router.cpp
    window/unsaved_work_guard.cpp
)
set_target_properties(lineup-gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lineup-gui PUBLIC lineup-common Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(lineup-gui PRIVATE
    <QAbstractListModel> <QAction> <QApplication> <QBoxLayout> <QLabel> <QListView> <QPainter>
    <QPlainTextEdit> <QToolButton> <QUndoStack> <lineup/internal/generate.h> <lineup/text/read.h>)

add_executable(lineup WIN32 MACOSX_BUNDLE application/main.cpp)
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
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:lineup-supervisor> $<TARGET_FILE_DIR:lineup>)
    install(TARGETS lineup-core DESTINATION lineup.app/Contents/Frameworks)
endif()
