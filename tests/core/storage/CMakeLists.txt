snake_add_test(map_library_test.cpp LABELS core LIBRARIES snake::storage)
snake_add_test(score_tables_test.cpp LABELS core LIBRARIES snake::storage_support)
snake_add_test(settings_test.cpp LABELS core LIBRARIES snake::storage_support)
