#include "core/ai/puzzle/puzzle_solver.h"

#include "core/ai/puzzle/puzzle_search.h"
#include "core/ai/search/breadth_first.h"
#include "core/model/pieces.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"

namespace snake {
namespace {

using Answer = PuzzleSolution::Answer;

/// How long whoever watches the autopilot is kept waiting for its first move.
constexpr std::chrono::seconds kBotsPatience{5};

/// In the top gear. The move during which the time runs out still counts.
bool hasTimeFor(const Game& game, Tick moves)
{
    const std::optional<Milliseconds> left = game.timeLeft();
    return !left || (moves - 1) * Gear(kGearNumber.max).interval() < *left;
}

class PuzzleBot final : public Bot {
public:
    Heading choose(const Position& position, SnakeId id) override
    {
        if (!std::exchange(m_hasSearched, true)) {
            m_route = solvePuzzle(position, Budget::of(kBotsPatience)).route;
            std::ranges::transform(m_route, std::back_inserter(m_cells), &Segment::cell);
        }
        if (m_taken < m_route.size()) {
            return m_route[m_taken++].heading;
        }
        const Heading ahead = position.snake(id).heading();
        for (const Heading heading : headingsAfter(ahead)) {
            if (!judgeMove(PuzzleView(position), heading).blockedBy) {
                return heading;
            }
        }
        return ahead;
    }

    [[nodiscard]] std::span<const Cell> plan() const override
    {
        return std::span(m_cells).subspan(m_taken);
    }

private:
    bool m_hasSearched = false;
    std::vector<Segment> m_route;
    std::vector<Cell> m_cells;
    std::size_t m_taken = 0;
};

} // namespace

PuzzleSolution solvePuzzle(const Position& position, const Budget& budget, std::size_t bytes)
{
    return PuzzleSearch(position, bytes).from(position, budget);
}

PuzzleHint puzzleHintFor(const Recording& game, const Budget& budget)
{
    using Kind = PuzzleHint::Kind;
    PuzzleSearch search(Game(game.setup).position(), kPuzzleSearchBytes);
    Recorder past(game);
    for (const Tick now = past.game().ticks(); !budget.isSpent(); past.undo()) {
        const Game& then = past.game();
        if (!then.isOver()) {
            const PuzzleSolution found = search.from(then.position(), budget);
            const Tick moves = std::ssize(found.route);
            if (found.answer == Answer::Unknown) {
                break;
            }
            if (found.answer == Answer::Solved && hasTimeFor(then, moves)) {
                return then.ticks() == now
                           ? PuzzleHint{Kind::Move, moves, found.route.front().heading}
                           : PuzzleHint{Kind::GoBack, now - then.ticks()};
            }
        }
        if (then.ticks() == 0) {
            return {Kind::Unsolvable};
        }
    }
    return {Kind::Unknown};
}

std::vector<Cell> unusedPiecesIn(const Recording& game)
{
    const Tiles& tiles = game.setup.map.tiles;
    Grid<bool> isTouched(tiles.size());
    for (Replayer replayer(game); !replayer.atEnd();) {
        replayer.step();
        isTouched[replayer.game().snake().head()] = true;
        for (const GameEvent& event : replayer.game().events()) {
            if (event.kind == GameEvent::Kind::PushedBox) {
                isTouched[event.cell] = true;
            }
        }
    }
    std::vector<Cell> unused;
    std::ranges::copy_if(tiles.cells(), std::back_inserter(unused), [&](Cell cell) {
        return !isTouched[cell] && (tiles[cell].hasColour() || tiles[cell] == Tile::box());
    });
    return unused;
}

std::unique_ptr<Bot> makePuzzleBot()
{
    return std::make_unique<PuzzleBot>();
}

} // namespace snake
