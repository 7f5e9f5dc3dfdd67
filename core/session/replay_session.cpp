#include "core/session/replay_session.h"

#include <utility>

namespace snake {
namespace {

constexpr Milliseconds kRestBetweenRounds{1500};
constexpr Tick kSkipsPerGame = 10;

} // namespace

ReplaySession::ReplaySession(Recording recording) : m_replayer(std::move(recording))
{
    m_replayer.prepareToSeek();
    m_replayer.pressDueKeys();
}

void ReplaySession::setSpeed(WatchSpeed speed)
{
    m_speed = std::min(speed, WatchSpeed::sixteenfold());
}

void ReplaySession::togglePlay()
{
    if (phase() == Phase::Over) {
        seek(0);
        resume(PauseReason::Player);
    } else {
        setPaused(PauseReason::Player, !isPausedBy(PauseReason::Player));
    }
}

void ReplaySession::seek(Tick tick)
{
    m_replayer.seek(std::max<Tick>(tick, 0));
    m_replayer.pressDueKeys();
    noteJump();
}

void ReplaySession::stepBy(Tick ticks)
{
    pause(PauseReason::Player);
    seek(game().ticks() + ticks);
}

Phase ReplaySession::phase() const
{
    if (m_replayer.atEnd()) {
        return Phase::Over;
    }
    return isPaused() ? Phase::Paused : Phase::Running;
}

std::optional<Session::Duration> ReplaySession::stepInterval() const
{
    if (phase() != Phase::Running) {
        return std::nullopt;
    }
    return m_speed.scale(game().isRoundOver() ? kRestBetweenRounds : watchedInterval(game()));
}

void ReplaySession::step()
{
    if (phase() != Phase::Running) {
        return;
    }
    if (game().isRoundOver()) {
        noteJump();
    }
    m_replayer.step();
    m_replayer.pressDueKeys();
}

Request ReplaySession::perform(PlayerAction action)
{
    const Tick skip = std::max<Tick>(1, lastTick() / kSkipsPerGame);
    switch (action.action) {
    case Action::Left: stepBy(-1); break;
    case Action::Right: stepBy(1); break;
    case Action::SkipBack: seek(game().ticks() - skip); break;
    case Action::SkipOn: seek(game().ticks() + skip); break;
    case Action::ToStart: seek(0); break;
    case Action::ToEnd: seek(lastTick()); break;
    default: break;
    }
    if (!action.isFresh()) {
        return Request::None;
    }
    switch (action.action) {
    case Action::Faster: setSpeed(m_speed.faster()); break;
    case Action::Slower: setSpeed(m_speed.slower()); break;
    case Action::Pause:
    case Action::Accept: togglePlay(); break;
    case Action::Mute: return Request::ToggleMute;
    case Action::Leave: return Request::Leave;
    default: break;
    }
    return Request::None;
}

} // namespace snake
