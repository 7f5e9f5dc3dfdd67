snake_add_library(flow
    SOURCES
        choice_form.cpp
        levels_menu.cpp
        lobbies.cpp
        main_menus.cpp
        map_commands.cpp
        maps_menu.cpp
        navigator.cpp
        party.cpp
        play_page.cpp
        scoreboard.cpp
        settings_forms.cpp
        sprint_pages.cpp
    PUBLIC snake::play)
