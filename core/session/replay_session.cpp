#include "core/session/replay_session.h"

#include "core/session/banners.h"
#include "core/session/key_hints.h"
#include "core/session/panel.h"
#include "core/text/messages/session.h"

#include <array>
#include <utility>

namespace snake {
namespace {

constexpr Milliseconds kRestBetweenRounds{1500};
constexpr Tick kSkipsPerGame = 10;

constexpr auto kReplayKeys = std::to_array<std::pair<Key, Action>>({
    {Key::Left, Action::Left},
    {Key::Right, Action::Right},
    {Key::Up, Action::Faster},
    {Key::F1, Action::Faster},
    {keyFor('+'), Action::Faster},
    {Key::Down, Action::Slower},
    {Key::F2, Action::Slower},
    {keyFor('-'), Action::Slower},
    {Key::PageUp, Action::SkipBack},
    {Key::PageDown, Action::SkipOn},
    {Key::Home, Action::ToStart},
    {Key::End, Action::ToEnd},
    {Key::Space, Action::Pause},
    {keyFor('P'), Action::Pause},
    {Key::Enter, Action::Accept},
    {keyFor('M'), Action::Mute},
    {Key::Escape, Action::Leave},
});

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
        m_pauses.toggle(PauseReason::Player);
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
    return m_pauses.any() ? Phase::Paused : Phase::Running;
}

std::optional<Session::Duration> ReplaySession::stepInterval() const
{
    if (phase() != Phase::Running) {
        return std::nullopt;
    }
    return m_speed.scale(game().isRoundOver() ? kRestBetweenRounds : game().interval());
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

Request ReplaySession::press(KeyPress press)
{
    const auto bound = std::ranges::find(kReplayKeys, press.key, &std::pair<Key, Action>::first);
    return bound == kReplayKeys.end() ? Request::None
                                      : perform({.action = bound->second, .kind = press.kind});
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

std::vector<PanelRow> ReplaySession::panel() const
{
    std::vector<PanelRow> rows = panelOf(game(), std::nullopt);
    rows.push_back({PanelRow::Field::WatchSpeed, msg::kWatchSpeed, m_speed.label(),
                    PanelRow::Meter{game().ticks(), std::max<Tick>(1, lastTick())}});
    return rows;
}

std::vector<KeyHint> ReplaySession::keyHints() const
{
    return replayKeyHints();
}

std::optional<Banner> ReplaySession::banner() const
{
    if (phase() == Phase::Over) {
        return Banner{.title = msg::kEndOfReplay, .detail = endBanner(*this).detail};
    }
    return game().isRoundOver() ? std::optional(Banner{.title = roundBanner(*this).title})
                                : std::nullopt;
}

} // namespace snake
