#include "core/model/replayer.h"

namespace snake {

Replayer::Replayer(Recording recording)
    : m_recording(std::move(recording))
    , m_opening(m_recording.setup)
    , m_game(m_opening)
{
}

bool Replayer::atEnd() const
{
    return m_game.isOver() || m_game.ticks() >= m_recording.outcome.ticks;
}

void Replayer::step()
{
    if (!atEnd()) {
        pressDueKeys();
        m_game.tick();
    }
}

void Replayer::seek(Tick tick)
{
    // A tick takes tens of nanoseconds, so playing from the opening needs no key frames.
    if (tick < m_game.ticks()) {
        m_game = m_opening;
        m_nextPress = 0;
    }
    while (m_game.ticks() < tick && !atEnd()) {
        step();
    }
}

void Replayer::finish()
{
    seek(m_recording.outcome.ticks);
    pressDueKeys();
    if (m_recording.outcome.status == Status::Abandoned) {
        m_game.abandon();
    }
}

void Replayer::pressDueKeys()
{
    const std::vector<Press>& presses = m_recording.presses;
    for (; m_nextPress < presses.size() && presses[m_nextPress].tick <= m_game.ticks();
         ++m_nextPress) {
        m_game.press(presses[m_nextPress].input, presses[m_nextPress].snake);
    }
}

Game replayed(const Recording& recording)
{
    Replayer replayer(recording);
    replayer.finish();
    return replayer.game();
}

} // namespace snake
