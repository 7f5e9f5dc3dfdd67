add_executable(campaign_bench campaign_bench.cpp)
target_link_libraries(campaign_bench PRIVATE snake::profile)

add_executable(proof_bench proof_bench.cpp)
target_link_libraries(proof_bench PRIVATE snake::editor snake::profile)
target_compile_definitions(proof_bench PRIVATE
    SNAKE_CAMPAIGN_SOLUTIONS="${PROJECT_SOURCE_DIR}/tests/golden/campaign-solutions.txt")

add_executable(puzzle_bench puzzle_bench.cpp)
target_link_libraries(puzzle_bench PRIVATE snake::plain_puzzles snake::formats snake::session)

add_executable(map_bench map_bench.cpp)
target_link_libraries(map_bench PRIVATE snake::formats)

add_executable(autopilot_bench autopilot_bench.cpp)
target_link_libraries(autopilot_bench PRIVATE snake::ai snake::profile)

add_executable(opponents_bench opponents_bench.cpp)
target_link_libraries(opponents_bench PRIVATE snake::ai snake::profile)

add_executable(twists_bench twists_bench.cpp)
target_link_libraries(twists_bench PRIVATE snake::ai)

add_executable(share_bench share_bench.cpp)
target_link_libraries(share_bench PRIVATE snake::profile_support)

add_executable(seek_bench seek_bench.cpp)
target_link_libraries(seek_bench PRIVATE snake::formats snake::session)

add_executable(tick_bench tick_bench.cpp)
target_link_libraries(tick_bench PRIVATE snake::session)
# GCC does not see that its operator new and operator delete are a pair.
target_compile_options(tick_bench PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-mismatched-new-delete>)

if(SNAKE_DESKTOP)
    add_executable(frame_bench frame_bench.cpp)
    target_link_libraries(frame_bench PRIVATE snake::qt_play)
endif()

if(SNAKE_DESKTOP AND LINUX)
    add_executable(growth_bench growth_bench.cpp growth/commands.cpp growth/pages.cpp growth/sample.cpp)
    target_link_libraries(growth_bench PRIVATE snake::console snake::editor snake::qt_shell)
    add_dependencies(growth_bench snake-cli)
endif()
