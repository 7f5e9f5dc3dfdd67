#pragma once

#include "core/session/session.h"

#include <functional>

namespace snake {

/// Steps a session in real time. It aims at absolute deadlines, so the pace does not drift, but it
/// never runs ticks to catch up after a stall.
///
/// A front end calls advance() after every key and whenever timeToWake() has passed.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;
    using Now = std::function<Clock::time_point()>;

    explicit Pacer(Now now = Clock::now) : m_now(std::move(now)) {}

    /// Runs the steps that are due, and returns how many: more than one only in fast playback.
    int advance(Session& session);

    /// Nothing while the session stands still, so that an idle program sleeps.
    [[nodiscard]] std::optional<Session::Duration> timeToWake() const;

    /// How far it is from the last step (0) to the next (1), for gliding; 0 while standing still.
    [[nodiscard]] double progress() const;

    /// Forgets the beat, for another session.
    void reset() { m_beat.reset(); }

private:
    struct Beat {
        Clock::time_point last;
        Clock::time_point next;
        Session::Duration interval{};
    };

    void follow(const Session& session, Clock::time_point now);

    Now m_now;
    std::optional<Beat> m_beat;
};

} // namespace snake
