# Builds, for Windows, all of Lineup that needs no Qt. tests/windows/run runs it under Wine.
cmake_minimum_required(VERSION 3.22)
project(LineupOnWindows LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(LINEUP_BUILD_APP OFF CACHE BOOL "")
set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
add_subdirectory(${root} lineup)

# Windows looks for a library beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lineup/bin)
add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${LINEUP_WERROR}>:-Werror>)
add_subdirectory(${root}/app/judge/supervisor supervisor)

add_executable(system-test system_test.cpp ${root}/app/io/terminal_windows.cpp)
target_include_directories(system-test PRIVATE ${root}/app)
target_link_options(system-test PRIVATE -municode -static)

add_executable(consumer ../consumer/main.cpp)
target_link_libraries(consumer PRIVATE lineup::core)

add_executable(print-tests print_tests.cpp ${root}/app/io/terminal_windows.cpp)
target_include_directories(print-tests PRIVATE ${root}/app)
target_link_libraries(print-tests PRIVATE lineup::core)
