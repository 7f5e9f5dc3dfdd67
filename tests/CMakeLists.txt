# snake_add_test(FILE [GUI] [PROPERTIES] [LABELS ...] [LIBRARIES ...] [PROGRAMS ...])
#
# Makes one Qt Test suite from FILE, named after it. GUI runs it on the offscreen platform.
# PROPERTIES brings RapidCheck, and leaves the suite out where that is missing, as on Windows.
# PROGRAMS are built first, and lie in the same folder as the suite.
function(snake_add_test file)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI;PROPERTIES" "" "LABELS;LIBRARIES;PROGRAMS")
    if(arg_PROPERTIES AND WIN32)
        return()
    endif()
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE snake::test_support ${arg_LIBRARIES})
    if(arg_PROPERTIES)
        target_link_libraries(${name} PRIVATE rapidcheck)
    endif()
    if(arg_PROGRAMS)
        add_dependencies(${name} ${arg_PROGRAMS})
    endif()

    add_test(NAME ${name} COMMAND ${name})
    # Even a test that forgets to name a data folder never reaches the player's own.
    set(environment "SNAKE_DATA_DIR=${CMAKE_CURRENT_BINARY_DIR}/${name}.data" "LANG=C.UTF-8"
                    "LC_ALL=C.UTF-8" "LANGUAGE=" "RC_PARAMS=seed=1")
    if(arg_GUI AND NOT WIN32)
        list(APPEND environment "QT_QPA_PLATFORM=offscreen")
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS "${arg_LABELS}" TIMEOUT 600)
endfunction()

if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()

add_subdirectory(support)
add_subdirectory(core)
