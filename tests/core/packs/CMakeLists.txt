snake_add_test(pack_import_test.cpp LABELS core LIBRARIES snake::flow snake::storage_support)
snake_add_test(pack_property_test.cpp LABELS core LIBRARIES snake::editor snake::flow snake::storage_support)
