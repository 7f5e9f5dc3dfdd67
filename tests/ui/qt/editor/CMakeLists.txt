snake_add_library(editor_driver
    SOURCES
        dialog_driver.cpp
        editor_driver.cpp
    PUBLIC snake::qt_editor Qt6::Test)

snake_add_test(editor_drawing_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
snake_add_test(editor_files_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
snake_add_test(editor_level_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
snake_add_test(editor_pieces_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
snake_add_test(editor_puzzle_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
snake_add_test(editor_proof_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver)
