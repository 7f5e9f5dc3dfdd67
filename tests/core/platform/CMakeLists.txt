snake_add_test(files_test.cpp LABELS core LIBRARIES snake::profile_support)
if(NOT WIN32)
    snake_add_test(system_posix_test.cpp LABELS core LIBRARIES snake::profile_support)
endif()
