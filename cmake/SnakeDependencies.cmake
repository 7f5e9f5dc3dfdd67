# Finds the libraries. Each is found in the usual way, but for one case.

if(CMAKE_CROSSCOMPILING AND MINGW)
    # Debian's packages of these header-only libraries would put all of /usr/include before MinGW's
    # own headers, so only their folders are linked into the build tree.
    function(_snake_import_headers target)
        set(root "${PROJECT_BINARY_DIR}/borrowed")
        file(MAKE_DIRECTORY "${root}")
        foreach(name IN LISTS ARGN)
            find_path(SNAKE_${name}_PARENT ${name} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
            file(CREATE_LINK "${SNAKE_${name}_PARENT}/${name}" "${root}/${name}" SYMBOLIC)
        endforeach()
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE "${root}")
    endfunction()
    _snake_import_headers(CLI11::CLI11 CLI)
    _snake_import_headers(nlohmann_json::nlohmann_json nlohmann)
    _snake_import_headers(utf8::cpp utf8.h utf8)
else()
    find_package(CLI11 2.1 REQUIRED)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(utf8cpp REQUIRED)
    if(NOT TARGET utf8::cpp) # Its name since version 4.
        add_library(utf8::cpp ALIAS utf8cpp::utf8cpp)
    endif()
endif()

find_package(Threads REQUIRED)

if(WIN32) # So that the programs need no zlib1.dll beside them.
    set(ZLIB_USE_STATIC_LIBS ON)
endif()
find_package(ZLIB 1.2.9 REQUIRED)

if(SNAKE_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)
    if(NOT WIN32)
        find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    endif()
    find_package(SDL2 REQUIRED CONFIG)
endif()
if(SNAKE_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
endif()

# Where a cross-built program's DLLs are: Qt's, SDL's, then MinGW's own.
if(CMAKE_CROSSCOMPILING AND MINGW AND TARGET Qt6::Core)
    set(SNAKE_RUNTIME_FOLDERS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${SDL2_DIR}/../../../bin")
    foreach(dll IN ITEMS libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${dll}
                        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        file(REAL_PATH "${path}" path)
        cmake_path(GET path PARENT_PATH folder)
        list(APPEND SNAKE_RUNTIME_FOLDERS "${folder}")
    endforeach()
endif()
