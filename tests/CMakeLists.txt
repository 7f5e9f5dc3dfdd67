if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()

# These two definitions hold absolute paths, which would keep a compiler cache from serving another
# checkout. Tests find their files through sourcePath().
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

include(SnakeTests)

add_subdirectory(support)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(cli)
add_subdirectory(compat)
add_subdirectory(console)
snake_add_test(layering_test.cpp)
add_subdirectory(pictures)
