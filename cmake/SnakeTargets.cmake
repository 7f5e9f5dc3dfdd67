# The two kinds of target that the product is made of.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# snake_precompile(NAME HEADERS ... LIBRARIES ...)
#
# Reading headers is most of the work of compiling a small file, so it is done once for many targets.
function(snake_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE <expected> <filesystem> <ranges> ${arg_HEADERS})
endfunction()

# snake_add_library(NAME [QT] SOURCES ... [POSIX ...] [WIN32 ...] [PUBLIC ...] [PRIVATE ...])
#
# Makes the static library snake::NAME. POSIX and WIN32 list the sources for one platform only.
# QT runs moc.
function(snake_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QT" "" "SOURCES;POSIX;WIN32;PUBLIC;PRIVATE")
    set(target snake_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(snake::${name} ALIAS ${target})
    if(WIN32)
        target_sources(${target} PRIVATE ${arg_WIN32})
    else()
        target_sources(${target} PRIVATE ${arg_POSIX})
    endif()
    # The macros of system headers must not reach the other files of a unity build.
    set_source_files_properties(${arg_POSIX} ${arg_WIN32} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_QT)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM qt_headers)
    endif()
endfunction()

# snake_add_program(NAME SOURCES ... LIBRARIES ...)
#
# Makes and installs one of the three programs. On Windows it gets the icon, version information
# and manifest, and those that use no Qt are single static files.
function(snake_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    install(TARGETS ${name})
    if(NOT WIN32)
        return()
    endif()

    configure_file("${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in" ${name}.rc @ONLY)
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
    if(MSVC)
        target_link_options(${name} PRIVATE /MANIFEST:NO)
    elseif(NOT name STREQUAL "snake-desktop")
        target_link_options(${name} PRIVATE -static $<$<CONFIG:Release>:-s>)
    endif()
endfunction()
