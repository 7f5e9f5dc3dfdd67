# Commands that remake the pictures in the repository; see docs/dev/front-ends.md. They need ImageMagick.
if(NOT SNAKE_DESKTOP)
    return()
endif()

add_executable(paint_pictures EXCLUDE_FROM_ALL paint_pictures.cpp)
target_link_libraries(paint_pictures PRIVATE snake::qt_play snake::formats snake::profile)

find_program(SNAKE_IMAGEMAGICK NAMES magick convert)
if(NOT SNAKE_IMAGEMAGICK OR WIN32)
    return()
endif()
set(paint "${CMAKE_COMMAND}" -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:paint_pictures>)

add_custom_target(icons
    COMMAND ${paint} icons .
    COMMAND "${SNAKE_IMAGEMAGICK}" snake-16.png snake-32.png snake-48.png snake-64.png snake-256.png snake.ico
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/resources/icons"
    VERBATIM)

add_custom_target(map-sheets COMMAND ${paint} maps "${PROJECT_SOURCE_DIR}/docs/images" VERBATIM)

add_custom_target(animation
    COMMAND "${CMAKE_COMMAND}" -E rm -rf frames
    COMMAND ${paint} frames frames "${CMAKE_CURRENT_SOURCE_DIR}/play.snakegame"
    COMMAND "${SNAKE_IMAGEMAGICK}" -delay 3 -loop 0 -dispose none frames/*.png +dither
            "${PROJECT_SOURCE_DIR}/docs/images/play.gif"
    VERBATIM)
