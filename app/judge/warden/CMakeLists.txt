add_executable(lineup-warden main.cpp meter.cpp run_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
target_include_directories(lineup-warden PRIVATE ../..)
# It is installed away from the libraries that the programs bring.
if(MINGW)
    target_link_options(lineup-warden PRIVATE -static)
endif()
# A program's peak memory starts from the warden's, which sanitizers would swell.
if(LINEUP_SANITIZE)
    target_compile_options(lineup-warden PRIVATE -fno-sanitize=all)
    target_link_options(lineup-warden PRIVATE -fno-sanitize=all)
endif()
