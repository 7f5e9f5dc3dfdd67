snake_add_library(desk
    SOURCES
        desk.cpp
    PUBLIC snake::editor_driver snake::qt_shell snake::storage_support)

snake_add_test(desktop_data_test.cpp GUI LABELS desktop LIBRARIES snake::desk PROGRAMS snake-console)
snake_add_test(desktop_looks_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_monkey_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_play_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_screens_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_maps_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_packs_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(saved_maps_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
snake_add_test(desktop_program_test.cpp GUI LABELS desktop LIBRARIES snake::storage_support PROGRAMS snake-console snake-desktop)
if(LINUX)
    snake_add_test(layouts_x11_test.cpp GUI RUNNER with-layout.sh LABELS desktop LIBRARIES snake::desk)
    snake_add_test(file_names_linux_test.cpp GUI LABELS desktop LIBRARIES snake::desk)
endif()
