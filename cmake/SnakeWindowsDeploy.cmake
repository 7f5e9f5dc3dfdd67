# Installs all that snake-desktop.exe needs to run on a Windows machine with nothing else on it.

install(FILES "${PROJECT_SOURCE_DIR}/resources/windows/README.txt" DESTINATION .)

install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2 RUNTIME DESTINATION .)

# Qt's own words, for its buttons and dialogs, in each language that the game has.
function(_snake_install_qt_translations folder)
    file(GLOB files "${PROJECT_SOURCE_DIR}/resources/translations/*.po")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM code)
        string(REGEX REPLACE "_.*" "" language "${code}")
        file(GLOB found "${folder}/qtbase_${language}.qm" "${folder}/qtbase_${language}_*.qm")
        install(FILES ${found} DESTINATION translations)
    endforeach()
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    # For MSVC, windeployqt would copy the runtime's installer and not its DLLs.
    if(MSVC)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
        include(InstallRequiredSystemLibraries)
        set(runtime --no-compiler-runtime)
    else()
        set(runtime --compiler-runtime)
    endif()
    install(CODE "execute_process(
        COMMAND \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/windeployqt\" ${runtime} --no-opengl-sw
                --no-translations \"\${CMAKE_INSTALL_PREFIX}/snake-desktop.exe\"
        COMMAND_ERROR_IS_FATAL ANY)")
    _snake_install_qt_translations("${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
    return()
endif()

# windeployqt does not run on Linux, so a cross-build names the files itself.
set(plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
install(FILES "${plugins}/platforms/qwindows.dll" DESTINATION platforms)
# The style is qwindowsvistastyle or qmodernwindowsstyle, by Qt's version.
install(DIRECTORY "${plugins}/styles" DESTINATION . FILES_MATCHING PATTERN "*.dll")
_snake_install_qt_translations(/usr/share/qt6/translations)
foreach(dll IN ITEMS Qt6Core Qt6Gui Qt6Svg Qt6Widgets libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    find_file(SNAKE_DLL_${dll} ${dll}.dll PATHS ${SNAKE_RUNTIME_FOLDERS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    install(FILES "${SNAKE_DLL_${dll}}" DESTINATION .)
    install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" \"\${CMAKE_INSTALL_PREFIX}/${dll}.dll\" COMMAND_ERROR_IS_FATAL ANY)")
endforeach()

install(DIRECTORY "${QT6_INSTALL_PREFIX}/licences" "${SDL2_DIR}/../../../licences" DESTINATION .)
foreach(licence IN ITEMS LGPL-3 GPL-3)
    install(FILES /usr/share/common-licenses/${licence} RENAME ${licence}.txt DESTINATION licences)
endforeach()
foreach(package IN ITEMS gcc-mingw-w64-base mingw-w64-common libcli11-dev nlohmann-json3-dev libutfcpp-dev libz-mingw-w64-dev)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt DESTINATION licences)
endforeach()
