snake_add_test(autopilot_test.cpp LABELS core LIBRARIES snake::bots snake::storage)
snake_add_test(hint_test.cpp LABELS core LIBRARIES snake::session)
snake_add_test(opponents_test.cpp LABELS core LIBRARIES snake::bots snake::storage)
snake_add_test(trial_test.cpp LABELS core LIBRARIES snake::bots)
