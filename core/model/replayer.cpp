#include "core/model/replayer.h"

#include <algorithm>

namespace snake {

Replayer::Replayer(Recording recording)
    : m_recording(std::move(recording))
    , m_game(m_recording.setup)
    , m_checkpoints(m_game)
{
}

bool Replayer::atEnd() const
{
    return m_game.isOver() || m_isBlocked || m_game.ticks() >= m_recording.outcome.ticks;
}

void Replayer::step()
{
    if (!atEnd()) {
        pressDueKeys();
        m_isBlocked = m_game.isBlocked();
        m_game.tick();
        ++m_ticksPlayed;
    }
}

void Replayer::seek(Tick tick)
{
    const Checkpoint& checkpoint = m_checkpoints.upTo(tick);
    if (tick < m_game.ticks() || checkpoint.ticks() > m_game.ticks()) {
        restore(checkpoint);
    }
    while (m_game.ticks() < tick && !atEnd()) {
        step();
    }
}

void Replayer::seekTime(Milliseconds elapsed)
{
    const Checkpoint& checkpoint = m_checkpoints.upTo(elapsed);
    if (elapsed < m_game.elapsed() || checkpoint.ticks() > m_game.ticks()) {
        restore(checkpoint);
    }
    pressDueKeys();
    while (!atEnd() && m_game.elapsed() + m_game.interval() <= elapsed) {
        step();
        pressDueKeys();
    }
}

void Replayer::prepareToSeek()
{
    const Tick tick = m_game.ticks();
    seek(0);
    while (!atEnd()) {
        step();
        m_checkpoints.note(m_game);
    }
    seek(tick);
}

void Replayer::restore(const Checkpoint& checkpoint)
{
    m_game = checkpoint.game();
    m_isBlocked = false;
    const std::vector<Press>& presses = m_recording.presses;
    m_nextPress = static_cast<std::size_t>(
        std::ranges::lower_bound(presses, m_game.ticks(), {}, &Press::tick) - presses.begin());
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
