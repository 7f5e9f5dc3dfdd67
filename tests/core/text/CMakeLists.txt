snake_add_test(unicode_test.cpp LABELS core)
