snake_add_test(flow_test.cpp LABELS core LIBRARIES snake::flow snake::storage_support)
snake_add_test(pack_pages_test.cpp LABELS core LIBRARIES snake::flow snake::storage_support)
snake_add_test(sprint_test.cpp LABELS core LIBRARIES snake::flow snake::storage_support)
snake_add_test(twist_flow_test.cpp LABELS core LIBRARIES snake::flow snake::storage_support)
