snake_add_library(platform
    SOURCES
        data_folder.cpp
        file_lock.cpp
        file_names.cpp
        files.cpp
        launcher.cpp
        system.cpp
    POSIX
        files_posix.cpp
        launcher_posix.cpp
        paths_posix.cpp
        standard_streams_posix.cpp
        system_posix.cpp
        terminals_posix.cpp
    WIN32
        files_win32.cpp
        launcher_win32.cpp
        paths_win32.cpp
        standard_streams_win32.cpp
        system_win32.cpp
    PUBLIC snake::text
    PRIVATE Threads::Threads)
