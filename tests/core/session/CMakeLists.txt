snake_add_test(choices_test.cpp LABELS core LIBRARIES snake::session)
snake_add_test(pacer_test.cpp LABELS core LIBRARIES snake::session)
snake_add_test(play_session_test.cpp LABELS core LIBRARIES snake::screens)
snake_add_test(replay_session_test.cpp LABELS core LIBRARIES snake::screens)
