add_executable(lineup-warden main.cpp meter.cpp run_posix.cpp)
target_include_directories(lineup-warden PRIVATE ${PROJECT_SOURCE_DIR}/app)
# A program's peak memory starts from the warden's, which sanitizers would swell.
if(LINEUP_SANITIZE)
    target_compile_options(lineup-warden PRIVATE -fno-sanitize=all)
    target_link_options(lineup-warden PRIVATE -fno-sanitize=all)
endif()
