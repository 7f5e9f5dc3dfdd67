snake_add_library(text
    SOURCES
        catalogue.cpp
        dates.cpp
        language.cpp
        names.cpp
        text.cpp
        unicode.cpp
    PUBLIC snake::model
    PRIVATE utf8::cpp)
snake_embed_translations(snake_text)
