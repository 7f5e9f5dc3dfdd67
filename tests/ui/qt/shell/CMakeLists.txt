snake_add_library(desk
    SOURCES
        desk.cpp
    PUBLIC snake::editor_driver snake::qt_shell snake::profile_support)

snake_add_test(desktop_data_test.cpp GUI LABELS desktop LIBRARIES snake::desk PROGRAMS snake-console)
snake_add_test(desktop_looks_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_monkey_test.cpp GUI LABELS desktop LIBRARIES snake::desk snake::level_support)
snake_add_test(desktop_play_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_screens_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_maps_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_packs_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(pack_level_editing_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(saved_maps_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_program_test.cpp GUI LABELS desktop LIBRARIES snake::profile_support PROGRAMS snake-console snake-desktop)
if(LINUX)
    snake_add_test(layouts_x11_test.cpp GUI RUNNER with-layout.sh LABELS desktop LIBRARIES snake::desk)
    snake_add_test(file_names_linux_test.cpp GUI LABELS desktop LIBRARIES snake::desk)

    add_test(NAME desktop_screens_in_a_tall_font COMMAND desktop_screens_test
        "everyControlIsNamedAndNoTextIsCutOff:900x480 de" "everyMomentOfAGameFits:900x480 de")
    get_test_property(desktop_screens_test ENVIRONMENT environment)
    set_tests_properties(desktop_screens_in_a_tall_font PROPERTIES LABELS desktop TIMEOUT 600
        ENVIRONMENT "${environment};FONTCONFIG_FILE=${CMAKE_CURRENT_SOURCE_DIR}/tall-font.conf")
endif()
