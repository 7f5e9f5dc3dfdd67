# CPack: a .deb on Linux, a zip and an installer on Windows. `./run package` makes them all.

if(WIN32 AND SNAKE_DESKTOP)
    include(SnakeWindowsDeploy)
    set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/MakeWindowsInstaller.cmake")
endif()

set(CPACK_PACKAGE_NAME snake)
set(CPACK_PACKAGE_CONTACT "Snake maintainers <snake@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "classic arcade game for the desktop and the terminal")
set(CPACK_PACKAGE_DESCRIPTION
"Steer a snake to its food without hitting a wall or yourself. It has a map
editor, level packs, sprints, twists, high scores, replays, versus play and an
autopilot, and speaks seven languages.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME "snake-${PROJECT_VERSION}-windows")
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/FinishDebianTree.cmake")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    # The section `games` would move the programs to /usr/games, which is not on every PATH.
    set(CPACK_DEBIAN_PACKAGE_SECTION misc)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, and so is unknown to dpkg-shlibdeps.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xterm | x-terminal-emulator")
endif()

include(CPack)
