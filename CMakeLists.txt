cmake_minimum_required(VERSION 3.25)
project(Snake VERSION 1.0.0 DESCRIPTION "Snake for the desktop and the console" LANGUAGES CXX)

option(SNAKE_DESKTOP "Build the desktop edition, which needs Qt 6 Widgets" ON)
option(SNAKE_TESTS "Build the tests, which need Qt 6 Test and RapidCheck" OFF)
option(SNAKE_BENCHMARKS "Build the benchmarks" OFF)
option(SNAKE_FUZZ "Build the fuzzers, which need clang" OFF)
option(SNAKE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
if(WIN32)
    enable_language(RC)
    set(CMAKE_INSTALL_BINDIR .) # one flat folder to unzip and double-click
endif()
include(GNUInstallDirs)
include(SnakeCompiler)
include(SnakeDependencies)
include(SnakeEmbed)
include(SnakeTargets)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(SNAKE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
