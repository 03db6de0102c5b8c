find_package(Qt6 REQUIRED COMPONENTS Test)
# Only the tests use Qt's private headers: to queue input as a window system does, and in support/platform.cpp.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
include_directories(${CMAKE_CURRENT_SOURCE_DIR})
set(source_folder ${PROJECT_SOURCE_DIR})
set(compiler ${CMAKE_CXX_COMPILER})
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Wine shows this system's files on drive Z, and cannot run its compiler.
    set(source_folder Z:${source_folder})
    set(compiler g++)
endif()
add_compile_definitions(
    LINEUP_SOURCE_DIR="${source_folder}"
    LINEUP_COMPILER="${compiler}"
    LINEUP_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_library(test-reference STATIC support/reference.cpp)
target_link_libraries(test-reference PUBLIC lineup::core)

add_library(test-user STATIC support/user.cpp support/platform.cpp random_use/clipping.cpp)
target_link_libraries(test-user PUBLIC lineup-gui Qt6::Test PRIVATE Qt6::GuiPrivate)

# Each FOLDER/NAME_test.cpp is the suite FOLDER-NAME. A folder's suites share one precompiled header.
function(add_suites folder library header)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        string(REPLACE _test.cpp "" suite ${file})
        set(target ${folder}-${suite})
        add_executable(${target} ${folder}/${file})
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_link_libraries(${target} PRIVATE ${library} test-reference Qt6::Test)
        if(first)
            target_precompile_headers(${target} REUSE_FROM ${first})
        else()
            target_precompile_headers(${target} PRIVATE <QTest> ${header})
            set(first ${target})
            set(${folder}_header_target ${target} PARENT_SCOPE)
        endif()
        add_test(NAME ${target} COMMAND ${target})
        set_tests_properties(${target} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

add_suites(core lineup::core support/puzzles.h)
add_suites(app lineup-common support/sandbox.h)
add_suites(gui test-user support/user.h)

add_executable(random-user
    random_use/answer_check.cpp
    random_use/checks.cpp
    random_use/chooser.cpp
    random_use/devices.cpp
    random_use/history_check.cpp
    random_use/home_folder.cpp
    random_use/main.cpp
    random_use/player.cpp
    random_use/saved_work.cpp
    random_use/screen.cpp
)
target_precompile_headers(random-user REUSE_FROM ${gui_header_target})
target_link_libraries(random-user PRIVATE test-user test-reference Qt6::GuiPrivate)

# The programs that the stress tests run. They start thousands of times, so sanitizers stay out of them.
foreach(name path highlights dice unruly)
    add_executable(fixture-${name} fixtures/${name}.cpp)
    # Tests copy them to other folders.
    target_link_options(fixture-${name} PRIVATE $<$<BOOL:${MINGW}>:-static>)
    if(LINEUP_SANITIZE)
        target_compile_options(fixture-${name} PRIVATE -fno-sanitize=all)
        target_link_options(fixture-${name} PRIVATE -fno-sanitize=all)
    endif()
endforeach()

# The sources that go into problem packages must be clean C++11.
file(GLOB_RECURSE problem_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/problems/*.cpp)
add_library(problem-sources OBJECT ${problem_sources})
set_target_properties(problem-sources PROPERTIES CXX_STANDARD 11 UNITY_BUILD OFF)
target_compile_options(problem-sources PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -fno-sanitize=all>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(benchmarks)
endif()

# An outside program cannot link a sanitized library.
if(NOT LINEUP_SANITIZE)
    add_test(NAME installed COMMAND ${CMAKE_COMMAND}
        -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed
        -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}
        -DOTHER_SYSTEM=$<$<BOOL:${CMAKE_CROSSCOMPILING}>:${CMAKE_SYSTEM_NAME}> -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/check.cmake)
endif()

find_program(LINEUP_DPKG dpkg)
if(LINEUP_DPKG AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME setup COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/setup_test)
endif()
