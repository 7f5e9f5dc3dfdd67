# Part of the MinGW build, since console_wine_test runs it beside snake-console.exe. Not installed.
add_executable(console_probe console_probe_win32.cpp)
target_link_libraries(console_probe PRIVATE snake::platform)
target_link_options(console_probe PRIVATE -static)
