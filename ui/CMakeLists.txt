add_subdirectory(cli)
if(SNAKE_DESKTOP)
    add_subdirectory(qt)
endif()
