snake_add_library(console_support
    SOURCES
        player.cpp
        simulated_player.cpp
        walk.cpp
    POSIX
        tmux_player.cpp
    PUBLIC snake::console snake::test_support)

snake_add_test(console_parts_test.cpp LABELS console LIBRARIES snake::console)
snake_add_test(console_screens_test.cpp LABELS console LIBRARIES snake::console_support)
snake_add_test(console_guide_test.cpp LABELS console LIBRARIES snake::console_support)
snake_add_test(console_input_test.cpp LABELS console LIBRARIES snake::console_support snake::profile_support)
snake_add_test(console_cards_test.cpp LABELS console LIBRARIES snake::console_support)
snake_add_test(console_languages_test.cpp LABELS console LIBRARIES snake::console_support)
snake_add_test(console_monkey_test.cpp LABELS console LIBRARIES snake::console_support snake::level_support snake::profile_support)
snake_add_test(console_puzzles_test.cpp LABELS console LIBRARIES snake::console_support snake::level_support snake::profile_support)
snake_add_test(console_twists_test.cpp LABELS console LIBRARIES snake::console_support)

if(NOT WIN32)
    snake_add_test(console_terminal_test.cpp LABELS console LIBRARIES snake::console_support PROGRAMS snake-console)
    set_tests_properties(console_terminal_test PROPERTIES COST 100) # The longest, so it starts first.
    snake_add_test(console_wine_test.cpp LABELS wine LIBRARIES snake::console_support)
    snake_add_test(launcher_test.cpp LABELS console LIBRARIES snake::profile PROGRAMS snake-console)
endif()
