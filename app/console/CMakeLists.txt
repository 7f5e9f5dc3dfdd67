snake_add_program(snake-console SOURCES main.cpp LIBRARIES snake::console)
