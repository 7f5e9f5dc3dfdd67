add_subdirectory(../ai ai)
add_library(snake::bots ALIAS snake_ai)
