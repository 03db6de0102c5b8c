add_compile_definitions(LINEUP_VERSION="${PROJECT_VERSION}")

add_subdirectory(judge/supervisor)

# What both programs share, using only Qt Core.
add_library(lineup-common STATIC
    io/reading.cpp
    io/writing.cpp
    judge/advice.cpp
    judge/build.cpp
    judge/class_files.cpp
    judge/corrected_owners.cpp
    judge/correcting.cpp
    judge/corrections.cpp
    judge/diagnosis.cpp
    judge/doubts.cpp
    judge/file_detection.cpp
    judge/file_names.cpp
    judge/folder_tree.cpp
    judge/grade.cpp
    judge/gradebook.cpp
    judge/imports.cpp
    judge/java_classes.cpp
    judge/java_methods.cpp
    judge/json_fields.cpp
    judge/languages.cpp
    judge/left_out.cpp
    judge/marksheet.cpp
    judge/moved_files.cpp
    judge/name_words.cpp
    judge/owners.cpp
    judge/package.cpp
    judge/precompiled_header.cpp
    judge/problem_guesser.cpp
    judge/problem_letters.cpp
    judge/pupil.cpp
    judge/pupil_entries.cpp
    judge/runner.cpp
    judge/sample_trial.cpp
    judge/stranger_finder.cpp
    judge/stress_test.cpp
    judge/submissions.cpp
    judge/test_pass.cpp
    judge/test_run.cpp
    judge/toolchain.cpp
    judge/tools.cpp
    judge/unpacked_archive.cpp
    presentation/chess_words.cpp
    presentation/class_words.cpp
    presentation/csv.cpp
    presentation/dice_words.cpp
    presentation/errors.cpp
    presentation/failure_words.cpp
    presentation/feedback.cpp
    presentation/grade_table.cpp
    presentation/kinds.cpp
    presentation/language.cpp
    presentation/marks.cpp
    presentation/report_words.cpp
    presentation/text.cpp
    presentation/verdicts.cpp
)
target_sources(lineup-common PRIVATE io/terminal_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
target_include_directories(lineup-common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lineup-common PUBLIC lineup::core Qt6::Core)
file(RELATIVE_PATH bin_to_supervisor ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/lineup)
target_compile_definitions(lineup-common PRIVATE LINEUP_SUPERVISOR_FOLDER="${bin_to_supervisor}")
add_dependencies(lineup-common lineup-supervisor)
lineup_add_windows_resources(lineup-supervisor "Runs the programs that Lineup tests")
install(TARGETS lineup-supervisor DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/lineup)
target_precompile_headers(lineup-common PRIVATE <QCoreApplication> <QDir> <QProcess> <QRegularExpression> <lineup/puzzle.h>)

add_executable(lineup-cli
    cli/check.cpp
    cli/command.cpp
    cli/console.cpp
    cli/generate.cpp
    cli/grade.cpp
    cli/json.cpp
    cli/main.cpp
    cli/package.cpp
    cli/solve.cpp
    cli/stress.cpp
    cli/test_folder.cpp
    cli/validate.cpp
)
target_link_libraries(lineup-cli PRIVATE lineup-common)
target_precompile_headers(lineup-cli PRIVATE <QCommandLineParser> <lineup/puzzle.h>)
install(TARGETS lineup-cli)
lineup_add_windows_resources(lineup-cli "Lineup on the command line")

add_subdirectory(gui)
