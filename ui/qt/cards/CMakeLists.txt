snake_add_library(qt_cards QT
    SOURCES card.cpp
    PUBLIC snake::text
    PRIVATE snake::qt_board)
