snake_add_test(movement_test.cpp LABELS core)
