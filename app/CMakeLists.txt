add_compile_definitions(LINEUP_VERSION="${PROJECT_VERSION}")

# What both programs share. It needs only Qt Core.
add_library(lineup-common STATIC
    io/code_pages.cpp
    io/decoder.cpp
    io/files.cpp
    judge/hunt.cpp
    judge/prepare.cpp
    judge/process.cpp
    presentation/chess_words.cpp
    presentation/dice_words.cpp
    presentation/errors.cpp
    presentation/hunt_words.cpp
    presentation/kinds.cpp
    presentation/language.cpp
    presentation/text.cpp
    presentation/verdicts.cpp
)
target_include_directories(lineup-common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lineup-common PUBLIC lineup::core Qt6::Core)
target_precompile_headers(lineup-common PRIVATE <QCoreApplication> <QStringList> <lineup/puzzle.h>)

add_executable(lineup-cli
    cli/check.cpp
    cli/command.cpp
    cli/console.cpp
    cli/generate.cpp
    cli/json.cpp
    cli/main.cpp
    cli/solve.cpp
    cli/stress.cpp
    cli/validate.cpp
)
target_link_libraries(lineup-cli PRIVATE lineup-common)
target_precompile_headers(lineup-cli PRIVATE <QCommandLineParser> <lineup/puzzle.h>)
install(TARGETS lineup-cli)

add_subdirectory(gui)
