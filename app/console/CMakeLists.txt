snake_add_program(snake-console SOURCES main.cpp LIBRARIES snake::console)

# Loading all of libstdc++ would be a quarter of its start-up and of its memory.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(snake-console PRIVATE
        "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--gc-sections,--as-needed>")
    # Its code is most of its memory. These parts spend little time in their own loops.
    foreach(part IN ITEMS analysis console library options screens)
        target_compile_options(snake_${part} PRIVATE "$<$<CONFIG:Release>:-Os;-ffunction-sections>")
    endforeach()
endif()
