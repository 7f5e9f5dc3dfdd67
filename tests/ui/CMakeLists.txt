if(SNAKE_DESKTOP)
    add_subdirectory(qt)
endif()
