snake_add_test(editor_tools_test.cpp LABELS core LIBRARIES snake::editor)
snake_add_test(editor_properties_test.cpp PROPERTIES LABELS core LIBRARIES snake::editor snake::formats)
