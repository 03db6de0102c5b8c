add_executable(reader-fuzzer reader_fuzzer.cpp)
target_link_libraries(reader-fuzzer PRIVATE lineup::core)
target_link_options(reader-fuzzer PRIVATE -fsanitize=fuzzer)
