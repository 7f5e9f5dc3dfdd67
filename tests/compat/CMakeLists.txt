# What users stored with a release must open in every later one.

snake_add_test(release_test.cpp LABELS cli LIBRARIES snake::profile_support snake::test_cli
               PROGRAMS snake-cli)
snake_add_test(release_draft_test.cpp LABELS core LIBRARIES snake::editor snake::profile_support)
