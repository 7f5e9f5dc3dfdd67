# What users stored with a release must open in every later one.

snake_add_test(release_test.cpp LABELS cli LIBRARIES snake::storage_support snake::test_cli
               PROGRAMS snake-cli)
if(SNAKE_DESKTOP)
    snake_add_test(release_draft_test.cpp GUI LABELS desktop LIBRARIES snake::qt_editor snake::storage_support)
endif()
