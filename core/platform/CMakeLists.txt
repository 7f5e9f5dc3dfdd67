snake_add_library(platform
    SOURCES
        file_lock.cpp
        files.cpp
        launcher.cpp
        system.cpp
    POSIX
        files_posix.cpp
        launcher_posix.cpp
        standard_streams_posix.cpp
        system_posix.cpp
    WIN32
        files_win32.cpp
        launcher_win32.cpp
        standard_streams_win32.cpp
        system_win32.cpp
    PUBLIC snake::text
    PRIVATE Threads::Threads)
