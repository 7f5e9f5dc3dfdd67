# What `cmake --install` puts in place beside the programs, outside Windows.
if(WIN32)
    return()
endif()

install(FILES linux/snake-cli.6 linux/snake-console.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

if(SNAKE_DESKTOP)
    set(data "${CMAKE_INSTALL_DATADIR}")
    install(FILES linux/snake-desktop.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    snake_install_translated(desktop linux/snake-desktop.desktop "${data}/applications")
    snake_install_translated(xml linux/games.snake.Snake.metainfo.xml "${data}/metainfo")
    snake_install_translated(xml linux/snake-desktop.xml "${data}/mime/packages")
    foreach(side IN ITEMS 16 32 48 64 128 256)
        install(FILES icons/snake-${side}.png RENAME snake-desktop.png
                DESTINATION "${data}/icons/hicolor/${side}x${side}/apps")
    endforeach()
endif()
