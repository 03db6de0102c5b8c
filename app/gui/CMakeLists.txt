# The window is a library, so that tests can drive it.
add_library(lineup-gui STATIC
    board/board_view.cpp
    board/highlights_editor.cpp
    board/path_editor.cpp
    candidates/lineup_delegate.cpp
    candidates/lineup_model.cpp
    candidates/lineup_view.cpp
    collection/collection_panel.cpp
    collection/collection_view.cpp
    dice/dice_editor.cpp
    dice/die_view.cpp
    dice/face_picker.cpp
    editor/editor.cpp
    exchange/batch.cpp
    exchange/exporter.cpp
    exchange/importer.cpp
    exchange/picture.cpp
    help/manual_dialog.cpp
    help/rules_button.cpp
    hunt/hunt_panel.cpp
    hunt/hunt_task.cpp
    model/collection.cpp
    model/document.cpp
    model/examples.cpp
    model/workspace.cpp
    page/page.cpp
    page/puzzle_page.cpp
    paint/board_painter.cpp
    paint/colours.cpp
    paint/die_painter.cpp
    paint/geometry.cpp
    paint/shapes.cpp
    practice/practice_page.cpp
    practice/session.cpp
    scenes/dice_scene.cpp
    scenes/highlights_scene.cpp
    scenes/path_scene.cpp
    shell/actions.cpp
    shell/history.cpp
    shell/kind_tabs.cpp
    shell/launcher.cpp
    shell/main_window.cpp
    shell/menus.cpp
    shell/message_area.cpp
    shell/side_panels.cpp
    shell/stage.cpp
    shell/theme.cpp
    storage/formats.cpp
    storage/instance.cpp
    storage/store.cpp
    text/puzzle_text_edit.cpp
    text/text_panes.cpp
    widgets/accessibility.cpp
    widgets/banner.cpp
    widgets/cell_view.cpp
    widgets/keys.cpp
    widgets/parts.cpp
    widgets/side_panel.cpp
    worksheet/paper.cpp
    worksheet/preview.cpp
    worksheet/worksheet.cpp
    worksheet/worksheet_dialog.cpp
    widgets/text_box.cpp
    widgets/messenger.h
)
set_target_properties(lineup-gui PROPERTIES AUTOMOC ON)
target_link_libraries(lineup-gui PUBLIC lineup-common Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(lineup-gui PRIVATE
    <QAbstractListModel> <QAction> <QApplication> <QBoxLayout> <QLabel> <QListView> <QPainter>
    <QPlainTextEdit> <QToolButton> <QUndoStack> <lineup/internal/generate.h> <lineup/text/read.h>)
if(TARGET Qt6::DBus AND Qt6_VERSION VERSION_LESS 6.5)
    target_sources(lineup-gui PRIVATE shell/portal.cpp)
    target_compile_definitions(lineup-gui PRIVATE LINEUP_USE_PORTAL)
    target_link_libraries(lineup-gui PRIVATE Qt6::DBus)
endif()

add_executable(lineup WIN32 main.cpp)
target_link_libraries(lineup PRIVATE lineup-gui)
install(TARGETS lineup)
