#include "ui/console/terminal/held_keys.h"

namespace snake::console {

void HeldKeys::add(Keystroke stroke, Clock::time_point now)
{
    const bool isSame = stroke.key == m_last.key && stroke.character == m_last.character;
    if (isSame && now - m_lastTime <= kRunGap) {
        stroke.kind = KeyPress::Kind::Repeat;
        if (m_lastIsInDoubt) {
            m_strokes.back().kind = KeyPress::Kind::Repeat;
        }
    }
    // An arrow does the same fresh or held, so it need never wait.
    const bool isArrow = stroke.key >= Key::Up && stroke.key <= Key::Left;
    m_lastIsInDoubt =
        isSame && stroke.isFresh() && !isArrow && now - m_lastTime <= kLongestRepeatDelay;
    m_strokes.push_back(stroke);
    m_last = stroke;
    m_lastTime = now;
}

std::optional<Keystroke> HeldKeys::take(Clock::time_point now)
{
    m_lastIsInDoubt = m_lastIsInDoubt && now - m_lastTime < kRunGap;
    if (m_strokes.size() <= (m_lastIsInDoubt ? 1U : 0U)) {
        return std::nullopt;
    }
    const Keystroke stroke = m_strokes.front();
    m_strokes.pop_front();
    return stroke;
}

std::optional<Duration> HeldKeys::timeToWake(Clock::time_point now) const
{
    if (!m_lastIsInDoubt) {
        return std::nullopt;
    }
    return std::max(Duration(0), std::chrono::ceil<Duration>(m_lastTime + kRunGap - now));
}

void HeldKeys::discard()
{
    m_strokes.clear();
    m_lastIsInDoubt = false;
}

} // namespace snake::console
