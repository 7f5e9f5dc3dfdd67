snake_add_test(map_import_test.cpp LABELS core LIBRARIES snake::formats)
snake_add_test(map_property_test.cpp PROPERTIES LABELS core LIBRARIES snake::formats)
snake_add_test(map_reader_test.cpp LABELS core LIBRARIES snake::formats snake::platform)
snake_add_test(recording_test.cpp LABELS core LIBRARIES snake::profile_support)
