snake_add_test(gallery_test.cpp GUI LABELS desktop LIBRARIES snake::editor_driver snake::qt_gallery)
