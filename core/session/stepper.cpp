#include "core/session/stepper.h"

#include <algorithm>

namespace snake {
namespace {

using namespace std::chrono_literals;

constexpr auto kLongestSearch = 20s;
constexpr auto kUnnoticedWait = 150ms;

} // namespace

void Stepper::move(Heading heading, KeyPress::Kind kind)
{
    const bool wasBlocked =
        std::ranges::count(m_recorder.game().events(), GameEvent::Kind::Blocked, &GameEvent::kind)
        > 0;
    if (m_recorder.step(heading)) {
        m_beforeRestart.reset();
        dropHint();
    } else if (kind == KeyPress::Kind::Fresh || !wasBlocked) { // A held key knocks only once.
        m_nudges = {m_nudges.count + 1, heading};
    }
}

bool Stepper::undo(KeyPress::Kind kind)
{
    if (m_recorder.game().ticks() > 0) {
        m_recorder.undo();
        if (m_hint && m_hint->kind == PuzzleHint::Kind::GoBack && --m_hint->moves > 0) {
            return true;
        }
    } else if (m_beforeRestart && kind == KeyPress::Kind::Fresh) {
        m_beforeRestart->hints = m_recorder.hints();
        m_recorder = Recorder(*m_beforeRestart);
        m_beforeRestart.reset();
    } else {
        return false;
    }
    dropHint();
    return true;
}

bool Stepper::restart()
{
    if (m_recorder.game().ticks() == 0) {
        return false;
    }
    m_beforeRestart = m_recorder.recording();
    m_recorder.rewindTo(0);
    dropHint();
    return true;
}

void Stepper::askForHint()
{
    if (isSearching()) {
        cancelSearch();
    } else if (!m_hint) {
        m_stop = {};
        m_polls = 0;
        m_search = std::async(std::launch::async, puzzleHintFor, m_recorder.recording(),
                              Budget::of(kLongestSearch, m_stop.get_token()));
    }
}

void Stepper::poll()
{
    ++m_polls;
    if (isSearching() && m_search.wait_for(0s) == std::future_status::ready) {
        m_hint = m_search.get();
        if (m_hint->kind == PuzzleHint::Kind::Move || m_hint->kind == PuzzleHint::Kind::GoBack) {
            m_recorder.noteHint();
        }
    }
}

bool Stepper::keepsPlayerWaiting() const
{
    return isSearching() && m_polls * kPollInterval >= kUnnoticedWait;
}

std::optional<Segment> Stepper::hintedStep() const
{
    if (!m_hint || m_hint->kind != PuzzleHint::Kind::Move) {
        return std::nullopt;
    }
    const Game& game = m_recorder.game();
    return Segment{wrapped(game.snake().head(), m_hint->heading, game.setup().map.size()),
                   m_hint->heading};
}

void Stepper::cancelSearch()
{
    m_stop.request_stop();
    m_search = {};
}

void Stepper::dropHint()
{
    cancelSearch();
    m_hint.reset();
}

} // namespace snake
