#include "ui/qt/editor/test_game.h"

#include "core/play/prepare_game.h"
#include "core/play/profile.h"
#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/sound/sound_player.h"

namespace snake::qt {

TestGame::TestGame(Profile& profile, QWidget* parent) : GamePage(parent), m_profile(profile)
{
    connect(this, &GamePage::requested, this, &TestGame::answer);
    connect(&controller(), &GameController::phaseChanged, this, [this](Phase phase) {
        const auto* played = dynamic_cast<const PlaySession*>(m_session.get());
        if (played != nullptr && phase == Phase::Over) {
            emit ended(played->recording());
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
    session->setKeymap(m_profile.settings().keymap);
    session->setLayout(keyboardLayout());
    session->host({});
    run(std::move(session));
}

void TestGame::watch(Recording game)
{
    m_setup = game.setup;
    run(std::make_unique<ReplaySession>(std::move(game)));
}

void TestGame::tell(const Text& news)
{
    setAftermath({.notes = {news}});
}

void TestGame::answer(Request request)
{
    switch (request) {
    case Request::None: break;
    case Request::Leave:
    case Request::NextLevel:
        run(nullptr);
        emit left();
        break;
    case Request::PlayAgain: play(rematchOf(m_setup)); break;
    case Request::Watch:
        if (const auto* played = dynamic_cast<const PlaySession*>(m_session.get())) {
            watch(played->recording());
        }
        break;
    case Request::ToggleMute:
        m_profile.changeSettings([](Settings& settings) { settings.muted = !settings.muted; });
        SoundPlayer::instance().setMuted(m_profile.settings().muted);
        break;
    }
}

void TestGame::run(std::unique_ptr<Session> session)
{
    setSession(session.get());
    m_session = std::move(session);
}

} // namespace snake::qt
