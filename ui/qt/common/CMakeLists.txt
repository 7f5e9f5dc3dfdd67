snake_add_library(qt_common QT
    SOURCES
        page.cpp
        prompts.cpp
        translation.cpp
        widgets.cpp
    PUBLIC snake::text)
