#include "core/session/pacer.h"

#include <algorithm>

namespace snake {
namespace {

using namespace std::chrono_literals;

/// Later than this is a stall. It is above the grain of a Windows timer and below the fastest gear.
constexpr auto kLatenessMadeUp = 18ms;

/// Steps shorter than this are run in batches, and flat out works this long between two frames.
constexpr auto kBatch = 8ms;

} // namespace

int Pacer::advance(Session& session)
{
    const Clock::time_point start = m_now();
    follow(session, start);
    int steps = 0;
    for (Clock::time_point now = start; m_beat && m_beat->next <= now && now - start < kBatch;
         now = m_now()) {
        const Clock::time_point due = now - m_beat->next > kLatenessMadeUp ? now : m_beat->next;
        session.step();
        ++steps;
        m_beat = session.stepInterval().transform(
            [due](Session::Duration interval) { return Beat{due, due + interval, interval}; });
    }
    return steps;
}

/// Notices a start, a stop, or a change of speed, which acts at once but never doubles a tick.
void Pacer::follow(const Session& session, Clock::time_point now)
{
    const std::optional<Session::Duration> interval = session.stepInterval();
    if (!interval) {
        m_beat.reset();
    } else if (!m_beat) {
        m_beat = Beat{now, now + *interval, *interval};
    } else if (m_beat->interval != *interval) {
        m_beat = Beat{m_beat->last, std::max(now, m_beat->last + *interval), *interval};
    }
}

std::optional<Session::Duration> Pacer::timeToWake() const
{
    if (!m_beat) {
        return std::nullopt;
    }
    const bool batches = m_beat->interval > 0us && m_beat->interval < kBatch;
    const Clock::time_point wake = batches ? m_beat->last + kBatch : m_beat->next;
    return std::max(Session::Duration(0), std::chrono::ceil<Session::Duration>(wake - m_now()));
}

double Pacer::progress() const
{
    if (!m_beat || m_beat->next == m_beat->last) {
        return 0;
    }
    const std::chrono::duration<double> gone = m_now() - m_beat->last;
    return std::clamp(gone / (m_beat->next - m_beat->last), 0.0, 1.0);
}

} // namespace snake
