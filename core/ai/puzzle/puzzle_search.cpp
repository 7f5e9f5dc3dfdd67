#include "core/ai/puzzle/puzzle_search.h"

#include "core/ai/puzzle/bodiless_search.h"
#include "core/ai/search/breadth_first.h"

#include <limits>

namespace snake {
namespace {

using Answer = PuzzleSolution::Answer;

/// Most puzzles are settled within so many states. For the rest a second opinion is worth its time.
constexpr std::size_t kFewStates = 4096;

} // namespace

PuzzleSearch::PuzzleSearch(const Position& opening, std::size_t bytes)
    : m_puzzle(opening)
    , m_bound(m_puzzle, m_puzzle.pack(opening))
    , m_states(m_puzzle.words())
    , m_bytes(bytes)
    , m_next(m_puzzle.words())
{
}

PuzzleSolution PuzzleSearch::from(const Position& start, const Budget& budget)
{
    const std::vector<std::uint64_t> first = m_puzzle.pack(start);
    m_firstHopeful = m_states.count();
    m_leastMoves = m_bound.of(first).value_or(0);
    offer(first, {});
    Answer answer = search(budget, m_firstHopeful + kFewStates);
    if (answer == Answer::Unknown) {
        answer = isHopelessWithNoBody(m_puzzle, first, m_bound, budget.half(), bytesLeft() / 4)
                     ? Answer::Unsolvable
                     : search(budget, std::numeric_limits<std::size_t>::max());
    }
    PuzzleSolution solution{.answer = answer, .states = m_states.count()};
    if (solution.answer == Answer::Solved) {
        solution.route = routeFrom(start);
    }
    if (solution.answer != Answer::Unsolvable) {
        m_states = StateTable(m_puzzle.words());
    }
    m_open.clear();
    m_openRoom = 0;
    return solution;
}

Answer PuzzleSearch::search(const Budget& budget, std::size_t mostStates)
{
    std::size_t taken = 0;
    // The bound is consistent, so no state is ever queued in a list that is done with.
    // NOLINTNEXTLINE(modernize-loop-convert): the lists grow meanwhile.
    for (std::size_t list = 0; list < m_open.size(); ++list) {
        // The newest first, since it is likely to be the nearest to the end.
        for (; !m_open[list].empty(); ++taken) {
            if (taken % kStatesBetweenChecks == 0
                && (budget.isSpent() || bytesLeft() == 0 || m_states.count() > mostStates)) {
                return Answer::Unknown;
            }
            const Open open = m_open[list].back();
            m_open[list].pop_back();
            if (m_states.way(open.id).moves != open.moves) {
                continue;
            }
            m_puzzle.load(m_states.state(open.id));
            if (isPassed(m_puzzle)) {
                m_last = open.id;
                return Answer::Solved;
            }
            expand(open);
        }
        m_openRoom -= std::exchange(m_open[list], {}).capacity();
    }
    return Answer::Unsolvable;
}

void PuzzleSearch::expand(Open open)
{
    for (const Heading heading : headingsAfter(PackedPuzzle::headingIn(m_states.state(open.id)))) {
        if (const PuzzleMove move = judgeMove(m_puzzle, heading); !move.blockedBy) {
            m_puzzle.play(heading, move, m_next);
            offer(m_next, {open.id, open.moves + 1});
        }
    }
}

void PuzzleSearch::offer(PackedState state, StateTable::Way way)
{
    const std::optional<std::uint32_t> movesLeft = m_bound.of(state);
    if (!movesLeft) {
        return;
    }
    const auto [id, isNew] = m_states.insert(state);
    if (!isNew && (id < m_firstHopeful || m_states.way(id).moves <= way.moves)) {
        return;
    }
    m_states.setWay(id, way);
    const std::size_t list = way.moves + *movesLeft - m_leastMoves;
    if (list >= m_open.size()) {
        m_open.resize(list + 1);
    }
    m_openRoom -= m_open[list].capacity();
    m_open[list].push_back({id, way.moves});
    m_openRoom += m_open[list].capacity();
}

std::size_t PuzzleSearch::bytesLeft() const
{
    // A list that grows is there twice for a moment.
    return m_bytes - std::min(m_bytes, m_states.bytesByNextCheck() + 2 * m_openRoom * sizeof(Open));
}

std::vector<Segment> PuzzleSearch::routeFrom(const Position& start) const
{
    std::vector<Segment> route(m_states.way(m_last).moves);
    for (Id id = m_last; Segment& step : route | std::views::reverse) {
        step.heading = PackedPuzzle::headingIn(m_states.state(id));
        id = m_states.way(id).previous;
    }
    for (Cell head = start.snake(kFirstSnake).head(); Segment& step : route) {
        step.cell = head = start.board().target(head, step.heading);
    }
    return route;
}

} // namespace snake
