#include "core/model/recorder.h"

#include "core/model/replayer.h"

namespace snake {

Recorder::Recorder(const Recording& recording)
    : m_game(replayed(recording))
    , m_presses(recording.presses)
{
}

Recording Recorder::recording() const
{
    return {.setup = m_game.setup(), .presses = m_presses, .outcome = outcomeOf(m_game)};
}

void Recorder::press(Input input, SnakeId id)
{
    if (m_game.press(input, id)) {
        m_presses.push_back({m_game.ticks(), id, input});
    }
}

void Recorder::rewindTo(Tick tick)
{
    std::erase_if(m_presses, [tick](const Press& press) { return press.tick >= tick; });
    m_game = replayed({.setup = m_game.setup(), .presses = m_presses, .outcome = {.ticks = tick}});
}

} // namespace snake
