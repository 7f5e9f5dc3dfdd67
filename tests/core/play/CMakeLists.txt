snake_add_test(active_game_test.cpp LABELS core LIBRARIES snake::storage_support)
snake_add_test(damage_test.cpp LABELS core LIBRARIES snake::storage_support)
if(NOT WIN32)
    snake_add_test(unwritable_posix_test.cpp LABELS core LIBRARIES snake::storage_support)
endif()

add_executable(rival_program rival_program.cpp)
target_link_libraries(rival_program PRIVATE snake::storage_support)
snake_add_test(processes_test.cpp LABELS core LIBRARIES snake::storage_support PROGRAMS rival_program)
