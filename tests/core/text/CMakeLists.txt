snake_add_test(unicode_test.cpp LABELS core)
snake_add_test(text_test.cpp LABELS core LIBRARIES snake::profile)
if(NOT WIN32) # It runs a shell script.
    snake_add_test(translations_test.cpp)
endif()
