# How a test suite is built, and what it finds round it when CTest runs it.

add_custom_target(sanitized_tests)

set(_snake_wine_environment
    "WINEPREFIX=${PROJECT_SOURCE_DIR}/build/wine" "WINEDEBUG=-all"
    "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d")

if(CMAKE_HOST_UNIX)
    # Wine's background processes must not hold CTest's pipes open.
    add_test(NAME wine_start COMMAND sh -c "mkdir -p \"$WINEPREFIX\" && (wineserver -p; wineboot -i) </dev/null >/dev/null 2>&1")
    add_test(NAME wine_stop COMMAND sh -c "wineserver -k; wineserver -w; true")
    set_tests_properties(wine_start PROPERTIES FIXTURES_SETUP wine)
    set_tests_properties(wine_stop PROPERTIES FIXTURES_CLEANUP wine)
    set_tests_properties(wine_start wine_stop PROPERTIES LABELS wine
                         ENVIRONMENT "${_snake_wine_environment};LC_ALL=C.UTF-8")
    if(WIN32)
        # Qt cannot find the font that Wine names. Open Sans stands in for the Segoe UI of Windows.
        add_test(NAME wine_font COMMAND "${PROJECT_SOURCE_DIR}/cmake/run-under-wine.sh"
            reg add [[HKCU\Software\Wine\Fonts\Replacements]] /v "MS Shell Dlg" /d "Open Sans" /f)
        set_tests_properties(wine_font PROPERTIES FIXTURES_SETUP wine DEPENDS wine_start LABELS wine
                             ENVIRONMENT "${_snake_wine_environment}")
    else()
        set_tests_properties(wine_start PROPERTIES ENVIRONMENT_MODIFICATION DISPLAY=unset:)
    endif()
endif()

# The suites' own code takes longer to optimise than to run.
set(_snake_unoptimised $<$<CONFIG:Checked>:-O0>)

set(_snake_suite_headers <QProcess> <QTemporaryDir> <QTest> <core/screens/navigator.h> <core/profile/active_game.h>)
snake_precompile(test_headers LIBRARIES Qt6::Test HEADERS ${_snake_suite_headers})
target_compile_options(test_headers PRIVATE ${_snake_unoptimised})
if(SNAKE_DESKTOP)
    snake_precompile(gui_test_headers LIBRARIES Qt6::Test Qt6::Widgets
        HEADERS ${_snake_suite_headers} <QGraphicsView> <QLabel> <QMainWindow> <QPainter> <QPushButton>)
    target_compile_options(gui_test_headers PRIVATE ${_snake_unoptimised})
endif()

# snake_add_test(FILE [GUI] [PROPERTIES] [RUNNER SCRIPT] [LABELS ...] [LIBRARIES ...] [PROGRAMS ...])
#
# Makes one Qt Test suite from FILE, named after it.
#   GUI         runs it on the offscreen platform, where that has fonts.
#   PROPERTIES  brings RapidCheck, which is not to be had for Windows.
#   RUNNER      is a script that is given the suite to run.
#   LABELS      `core` suites and the monkeys also run under the sanitizers. A `wine` suite is a
#               native program that drives the Windows build in $SNAKE_WINDOWS_BIN.
#   PROGRAMS    are built first, and lie in the same folder as the suite.
function(snake_add_test file)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI;PROPERTIES" "RUNNER" "LABELS;LIBRARIES;PROGRAMS")
    if(WIN32 AND (arg_PROPERTIES OR "wine" IN_LIST arg_LABELS))
        return()
    endif()
    cmake_path(GET file STEM name)
    # moc is given no headers, since reading them is nearly all of its time. So it is told the system.
    add_custom_command(OUTPUT ${name}.moc DEPENDS ${file} VERBATIM
        COMMAND Qt6::moc $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX> $<$<PLATFORM_ID:Windows>:-DQ_OS_WIN>
                "${CMAKE_CURRENT_SOURCE_DIR}/${file}" -o ${name}.moc
        COMMAND_EXPAND_LISTS)
    add_executable(${name} ${file} ${name}.moc)
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${name} PRIVATE ${_snake_unoptimised})
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC) # Its QTRY macros narrow a duration.
        target_compile_options(${name} PRIVATE -Wno-conversion)
    endif()
    if(arg_GUI)
        target_link_libraries(${name} PRIVATE Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM gui_test_headers)
    elseif(NOT arg_LIBRARIES MATCHES "qt_|Qt6::")
        target_precompile_headers(${name} REUSE_FROM test_headers)
    endif()
    target_link_libraries(${name} PRIVATE snake::test_support ${arg_LIBRARIES})
    if(arg_PROPERTIES)
        target_link_libraries(${name} PRIVATE rapidcheck)
    endif()
    if(arg_PROGRAMS)
        add_dependencies(${name} ${arg_PROGRAMS})
    endif()
    if("core" IN_LIST arg_LABELS OR name MATCHES monkey)
        list(APPEND arg_LABELS sanitized)
        add_dependencies(sanitized_tests ${name})
    endif()

    if(arg_RUNNER)
        add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${arg_RUNNER}" $<TARGET_FILE:${name}>)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    # Even a test that forgets to name a data folder never reaches the player's own.
    set(environment "SNAKE_DATA_DIR=${CMAKE_CURRENT_BINARY_DIR}/${name}.data" "LANG=C.UTF-8"
                    "LC_ALL=C.UTF-8" "LANGUAGE=" "RC_PARAMS=seed=1")
    if(arg_GUI AND NOT WIN32)
        list(APPEND environment "QT_QPA_PLATFORM=offscreen")
    endif()
    if(arg_GUI AND WIN32) # Real windows would take the focus from each other.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK screen)
    endif()
    if("wine" IN_LIST arg_LABELS)
        list(APPEND environment ${_snake_wine_environment} "SNAKE_WINDOWS_BIN=${PROJECT_SOURCE_DIR}/build/windows/bin")
        set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED wine RESOURCE_LOCK wine
                             ENVIRONMENT_MODIFICATION DISPLAY=unset:)
    elseif(WIN32 AND CMAKE_HOST_UNIX)
        list(JOIN SNAKE_RUNTIME_FOLDERS "\\;" folders)
        list(APPEND environment ${_snake_wine_environment})
        set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED wine
                             ENVIRONMENT_MODIFICATION "WINEPATH=set:${folders}")
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS "${arg_LABELS}" TIMEOUT 600)
endfunction()
