snake_add_library(qt_sound QT
    SOURCES
        sound_player.cpp
        synthesiser.cpp
    POSIX speaker_posix.cpp
    WIN32 speaker_win32.cpp
    PUBLIC snake::model)

if(WIN32)
    target_link_libraries(snake_qt_sound PRIVATE winmm)
    return()
endif()

# Qt Multimedia and the libraries behind it would slow each start, so only this module links them.
set(module_folder "${CMAKE_INSTALL_LIBDIR}/snake/modules")
file(RELATIVE_PATH from_programs "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/snake/modules")
set_source_files_properties(speaker_posix.cpp PROPERTIES
    COMPILE_DEFINITIONS SNAKE_MODULE_FOLDER="${from_programs}")

find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_library(snake-sound MODULE multimedia_module.cpp)
    target_include_directories(snake-sound PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(snake-sound PRIVATE Qt6::Multimedia)
    set_target_properties(snake-sound PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    if(LINUX) # Debian wants every library to name the C library, even one that calls nothing in it.
        target_link_options(snake-sound PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
    endif()
    add_dependencies(snake_qt_sound snake-sound)
    install(TARGETS snake-sound LIBRARY DESTINATION "${module_folder}")
else()
    message(STATUS "Qt Multimedia was not found, so the desktop edition will be silent")
endif()
