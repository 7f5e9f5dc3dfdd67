#pragma once

#include "ui/console/terminal/terminal.h"

#include <deque>

namespace snake::console {

/// Tells a held key from a fresh press in a terminal that reports no releases, by taking a quick
/// run of one key as holding it.
///
/// The first repeat comes only after the keyboard's delay, and so looks like a second press. Such a
/// press is kept back for a moment, to see whether a run follows.
class HeldKeys {
public:
    static constexpr std::chrono::milliseconds kRunGap{70};
    static constexpr std::chrono::milliseconds kLongestRepeatDelay{1100};

    void add(Keystroke stroke, Clock::time_point now);

    /// The next keystroke whose kind is settled.
    [[nodiscard]] std::optional<Keystroke> take(Clock::time_point now);

    /// Lets a press that is being kept back go as a fresh one.
    void settle() { m_lastIsInDoubt = false; }

    /// Until take() will give a press that is being kept back.
    [[nodiscard]] std::optional<Duration> timeToWake(Clock::time_point now) const;

    /// Drops the keystrokes not yet taken, but still knows which key is held.
    void discard();

private:
    std::deque<Keystroke> m_strokes;
    bool m_lastIsInDoubt = false;
    Keystroke m_last;
    Clock::time_point m_lastTime;
};

} // namespace snake::console
