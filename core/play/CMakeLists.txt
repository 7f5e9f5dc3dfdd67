snake_add_library(play
    SOURCES
        active_game.cpp
        assessment.cpp
        assessment_words.cpp
        daily.cpp
        pack_draft.cpp
        pack_review.cpp
        prepare_game.cpp
        profile.cpp
        solution.cpp
        sprint_history.cpp
    PUBLIC snake::session snake::storage
    PRIVATE Threads::Threads)
