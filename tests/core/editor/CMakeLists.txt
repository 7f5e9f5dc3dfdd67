snake_add_test(editor_tools_test.cpp LABELS core LIBRARIES snake::editor)
