# What `cmake --install` puts in place beside the programs, outside Windows.
if(WIN32)
    return()
endif()

install(FILES linux/snake-cli.6 linux/snake-console.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

if(SNAKE_DESKTOP)
    set(data "${CMAKE_INSTALL_DATADIR}")
    install(FILES linux/snake-desktop.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    install(FILES linux/snake-desktop.desktop DESTINATION "${data}/applications")
    install(FILES linux/games.snake.Snake.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES linux/snake-desktop.xml DESTINATION "${data}/mime/packages")
    foreach(side IN ITEMS 16 32 48 64 128 256)
        install(FILES icons/snake-${side}.png RENAME snake-desktop.png
                DESTINATION "${data}/icons/hicolor/${side}x${side}/apps")
    endforeach()
endif()
