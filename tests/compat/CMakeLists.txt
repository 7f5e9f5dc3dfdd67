# What the first release wrote, and code that was written for it, must go on working.

add_executable(release_program release_program.cpp)
target_link_libraries(release_program PRIVATE snake::play)

snake_add_test(release_test.cpp LABELS cli LIBRARIES snake::storage_support snake::test_cli
               PROGRAMS release_program snake-cli)
if(SNAKE_DESKTOP)
    snake_add_test(release_draft_test.cpp GUI LABELS desktop LIBRARIES snake::qt_editor snake::storage_support)
endif()
