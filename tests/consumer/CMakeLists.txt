cmake_minimum_required(VERSION 3.22)
project(LineupConsumer LANGUAGES CXX)

find_package(Lineup 1.0 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE lineup::core)
