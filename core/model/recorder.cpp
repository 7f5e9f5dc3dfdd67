#include "core/model/recorder.h"

#include <algorithm>

namespace snake {

Recorder::Recorder(GameSetup setup) : m_game(std::move(setup))
{
    if (presetOf(m_game.setup().mode).rewindable || m_game.rules().isPuzzle()) {
        m_checkpoints.emplace(m_game);
    }
}

Recorder::Recorder(const Recording& recording) : Recorder(recording.setup)
{
    m_presses = recording.presses;
    m_hints = recording.hints;
    playUpTo(recording.outcome.ticks);
    if (recording.outcome.status == Status::Abandoned) {
        abandon();
    }
}

Recording Recorder::recording() const
{
    return {.setup = m_game.setup(),
            .presses = m_presses,
            .outcome = outcomeOf(m_game),
            .hints = m_hints};
}

void Recorder::press(Input input, SnakeId id)
{
    if (m_game.press(input, id)) {
        m_presses.push_back({m_game.ticks(), id, input});
    }
}

void Recorder::tick()
{
    if (m_game.isBlocked()) {
        dropBlockedStep();
        return;
    }
    m_game.tick();
    ++m_ticksPlayed;
    if (m_checkpoints) {
        m_checkpoints->note(m_game);
    }
}

bool Recorder::step(Heading heading)
{
    const Tick before = m_game.ticks();
    if (heading == opposite(m_game.snake().course()) && !m_game.isOver()) {
        m_game.refuseStep(heading);
    } else {
        press(inputFor(heading));
        tick();
    }
    return m_game.ticks() > before;
}

void Recorder::dropBlockedStep()
{
    // A puzzle in steps has no keys but turns, so the queued ones are the last presses.
    m_presses.resize(m_presses.size() - m_game.snake().turns().size());
    m_game.tick();
    for (const Heading turn : m_game.snake().turns()) {
        m_presses.push_back({m_game.ticks(), kFirstSnake, inputFor(turn)});
    }
}

void Recorder::rewindTo(Tick tick)
{
    m_presses.erase(std::ranges::lower_bound(m_presses, tick, {}, &Press::tick), m_presses.end());
    if (m_checkpoints) {
        m_checkpoints->forgetAfter(tick);
        m_game = m_checkpoints->upTo(tick).game();
    } else {
        m_game = Game(m_game.setup());
    }
    playUpTo(tick);
}

void Recorder::playUpTo(Tick last)
{
    auto press = std::ranges::lower_bound(m_presses, m_game.ticks(), {}, &Press::tick);
    for (;; tick()) {
        for (; press != m_presses.end() && press->tick <= m_game.ticks(); ++press) {
            m_game.press(press->input, press->snake);
        }
        if (m_game.ticks() >= last || m_game.isOver() || m_game.isBlocked()) {
            return;
        }
    }
}

} // namespace snake
