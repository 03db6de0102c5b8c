add_executable(lineup-supervisor main.cpp limit_monitor.cpp run_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
target_include_directories(lineup-supervisor PRIVATE ../..)
# The supervisor is installed in libexec, where Windows would not find the compiler's DLLs.
if(MINGW)
    target_link_options(lineup-supervisor PRIVATE -static)
endif()
# A program's peak memory starts from the supervisor's, which sanitizers would increase.
if(LINEUP_SANITIZE)
    target_compile_options(lineup-supervisor PRIVATE -fno-sanitize=all)
    target_link_options(lineup-supervisor PRIVATE -fno-sanitize=all)
endif()
