snake_add_program(snake-cli SOURCES main.cpp LIBRARIES snake::cli)
