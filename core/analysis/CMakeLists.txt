snake_add_library(analysis
    SOURCES
        assessment.cpp
        assessment_words.cpp
        solution.cpp
    PUBLIC snake::formats snake::session
    PRIVATE Threads::Threads)
