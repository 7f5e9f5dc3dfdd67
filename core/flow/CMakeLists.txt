snake_add_library(flow
    SOURCES
        choice_form.cpp
        form_pages.cpp
        intake.cpp
        main_menus.cpp
        map_commands.cpp
        maps_menu.cpp
        navigator.cpp
        pack_pages.cpp
        play_page.cpp
        player_slots.cpp
        scoreboard.cpp
        settings_forms.cpp
        sharing.cpp
        sprint_pages.cpp
        twist_chooser.cpp
    PUBLIC snake::play)
