#include "ui/qt/editor/test_game.h"

#include "core/library/prepare_game.h"
#include "core/profile/profile.h"
#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/sound/sound_player.h"

namespace snake::qt {

TestGame::TestGame(Profile& profile, QWidget* parent) : GamePage(parent), m_profile(profile)
{
    connect(this, &GamePage::requested, this, &TestGame::answer);
    connect(&controller(), &GameController::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Over && !controller().session()->isReplay()) {
            emit ended(m_played->recording());
        }
    });
}

TestGame::~TestGame()
{
    setSession(nullptr);
}

void TestGame::play(GameSetup setup)
{
    m_setup = std::move(setup);
    auto session = std::make_unique<PlaySession>(m_setup);
    setSession(session.get());
    m_played = std::move(session);
    setKeys(GameKeys(m_setup, m_profile.settings().keymap, keyboardLayout()));
}

void TestGame::watch(Recording game)
{
    m_setup = game.setup;
    auto session = std::make_unique<ReplaySession>(std::move(game));
    setSession(session.get());
    m_watched = std::move(session);
}

void TestGame::tell(const Text& news)
{
    setResult({.notes = {news}});
}

void TestGame::answer(Request request)
{
    switch (request) {
    case Request::None: break;
    case Request::Leave:
    case Request::NextLevel:
        setSession(nullptr);
        emit left();
        break;
    case Request::PlayAgain: play(rematchOf(m_setup)); break;
    case Request::Watch: watch(m_played->recording()); break;
    case Request::ToggleMute:
        m_profile.changeSettings([](Settings& settings) { settings.muted = !settings.muted; });
        SoundPlayer::instance().setMuted(m_profile.settings().muted);
        break;
    }
}

} // namespace snake::qt
