snake_add_library(test_cli SOURCES cli_runner.cpp PUBLIC snake::test_support)

snake_add_test(cli_data_folder_test.cpp LABELS cli LIBRARIES snake::test_cli PROGRAMS snake-cli)
snake_add_test(cli_files_test.cpp LABELS cli LIBRARIES snake::test_cli PROGRAMS snake-cli)
snake_add_test(cli_play_test.cpp LABELS cli LIBRARIES snake::test_cli PROGRAMS snake-cli)
snake_add_test(golden_games_test.cpp LABELS cli wine LIBRARIES snake::test_cli PROGRAMS snake-cli)
if(LINUX)
    snake_add_test(cli_names_linux_test.cpp LABELS cli LIBRARIES snake::storage_support PROGRAMS snake-cli)
endif()
