snake_add_test(map_library_test.cpp LABELS core LIBRARIES snake::storage)
