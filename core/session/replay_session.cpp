#include "core/session/replay_session.h"

#include "core/session/banners.h"
#include "core/session/key_hints.h"
#include "core/session/panel.h"
#include "core/text/messages/session.h"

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
    const Key key = press.key;
    const Tick skip = std::max<Tick>(1, lastTick() / kSkipsPerGame);
    if (key == Key::Left || key == Key::Right) {
        stepBy(key == Key::Left ? -1 : 1);
    } else if (key == Key::PageUp || key == Key::PageDown) {
        seek(game().ticks() + (key == Key::PageUp ? -skip : skip));
    } else if (key == Key::Home || key == Key::End) {
        seek(key == Key::Home ? 0 : lastTick());
    } else if (!press.isFresh()) {
        return Request::None;
    } else if (key == Key::Up || key == Key::F1 || key == keyFor('+')) {
        setSpeed(m_speed.faster());
    } else if (key == Key::Down || key == Key::F2 || key == keyFor('-')) {
        setSpeed(m_speed.slower());
    } else if (key == Key::Space || key == Key::Enter || key == keyFor('P')) {
        togglePlay();
    } else if (key == keyFor('M')) {
        return Request::ToggleMute;
    }
    return key == Key::Escape ? Request::Leave : Request::None;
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
        return Banner{.title = msg::kEndOfReplay, .detail = endBanner(game()).detail};
    }
    return game().isRoundOver() ? std::optional(Banner{.title = roundBanner(game()).title})
                                : std::nullopt;
}

} // namespace snake
