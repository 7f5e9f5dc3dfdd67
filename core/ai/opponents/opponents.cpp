#include "core/ai/opponents/opponents.h"

#include "core/ai/search/breadth_first.h"
#include "core/ai/search/occupancy.h"
#include "core/model/hash.h"
#include "core/model/random.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace snake {
namespace {

/// Easy sees a trap of fewer cells than this.
constexpr int kEasySight = 12;

/// Easy goes straight on, if that is safe, in one position out of this many.
constexpr int kEasyLapse = 3;

/// Hard weighs up this many cells round a head, which bounds its work on a large map.
constexpr int kHardSight = 1500;

/// To Hard, a move nearer to food is worth this many cells of territory.
constexpr int kCellsPerMove = 60;

/// A number in [0, bound) that looks random, but depends only on the snakes' heads and lengths.
int pseudoRandom(const Position& position, SnakeId id, int bound)
{
    // A sum, so that the order of the seats does not matter.
    const auto hashOf = [](const Snake& snake) {
        return std::to_underlying(
            Hasher().add(snake.head().x).add(snake.head().y).add(snake.length()).result());
    };
    std::uint64_t sum = hashOf(position.snake(id));
    for (const Snake& snake : position.snakes()) {
        sum += snake.alive() ? hashOf(snake) : 0;
    }
    return Random(Seed{sum}, Random::Stream::General, static_cast<std::uint64_t>(bound))
        .below(bound);
}

/// What one snake among several sees of a position: where it can go, and how soon.
class Situation {
public:
    Situation(const Position& position, SnakeId id)
        : m_position(position)
        , m_id(id)
        , m_occupancy(position, id)
    {
        for (const Snake& snake : position.snakes()) {
            if (snake.alive() && snake.id() != id) {
                std::ranges::transform(movesOf(snake), std::back_inserter(m_rivalMoves),
                                       &Segment::cell);
            }
        }
    }

    /// The cells that the snake needs so as not to be trapped.
    [[nodiscard]] int roomNeeded() const { return m_occupancy.fullLength() + 2; }

    /// Of the moves that hit nothing deadly, the first that `rate` likes best.
    [[nodiscard]] Heading bestMove(auto rate) const
    {
        const std::vector<Segment> moves = movesOf(m_position.snake(m_id));
        Heading best = m_occupancy.head().heading;
        std::optional<decltype(rate(Cell()))> bestRating;
        for (const Segment move : moves) {
            if (const auto rating = rate(move.cell); rating > bestRating) {
                best = move.heading;
                bestRating = rating;
            }
        }
        return best;
    }

    /// Whether another snake's head could enter `cell` in the coming tick.
    [[nodiscard]] bool isContested(Cell cell) const
    {
        return std::ranges::find(m_rivalMoves, cell) != m_rivalMoves.end();
    }

    /// The `limit` cells nearest to a first move on to `cell`, or all that there are.
    [[nodiscard]] FloodFill reachVia(Cell cell, int limit) const
    {
        return flood({&cell, 1}, [limit](Cell, int count) { return count >= limit; });
    }

    /// The same for all the other snakes together, whatever their first moves.
    [[nodiscard]] FloodFill reachOfRivals(int limit) const
    {
        return flood(m_rivalMoves, [limit](Cell, int count) { return count >= limit; });
    }

    [[nodiscard]] int movesToFoodVia(Cell cell) const
    {
        const CellSet& food = m_position.food();
        const FloodFill reach = flood({&cell, 1}, [&](Cell at, int) { return food.contains(at); });
        const Cell last = reach.cells().back();
        return food.contains(last) ? reach.movesTo(last) : FloodFill::kUnreached;
    }

private:
    /// Straight on comes first. Which side follows it changes from position to position, so that
    /// mirrored seats fare alike.
    [[nodiscard]] std::vector<Segment> movesOf(const Snake& snake) const
    {
        const Heading ahead = snake.heading();
        const Heading side =
            pseudoRandom(m_position, m_id, 2) == 0 ? clockwise(ahead) : anticlockwise(ahead);
        std::vector<Segment> moves;
        for (const Heading heading : {ahead, side, opposite(side)}) {
            const auto cell = m_position.board().neighbour(snake.head(), heading);
            if (cell
                && (m_occupancy.freeAt(*cell) <= 1
                    || (*cell == snake.tail() && snake.growth() == 0))) {
                moves.push_back({*cell, heading});
            }
        }
        return moves;
    }

    [[nodiscard]] FloodFill flood(std::span<const Cell> origins, auto isEnough) const
    {
        const auto canEnter = [this](Cell cell, int move) {
            return m_occupancy.freeAt(cell) <= move;
        };
        return {m_position.board(), origins, canEnter, isEnough};
    }

    const Position& m_position;
    SnakeId m_id;
    Occupancy m_occupancy;
    std::vector<Cell> m_rivalMoves; ///< Where the other heads can go next.
};

/// The size of one side's Voronoi territory: the cells that it reaches before the other side.
int territoryOf(const FloodFill& side, const FloodFill& other)
{
    return static_cast<int>(std::ranges::count_if(
        side.cells(), [&](Cell cell) { return side.movesTo(cell) < other.movesTo(cell); }));
}

/// To the nearest food in the snake's own territory.
std::optional<int> movesToOwnFood(const CellSet& food, const FloodFill& own,
                                  const FloodFill& rivals)
{
    for (const Cell cell : own.cells()) {
        if (own.movesTo(cell) < rivals.movesTo(cell) && food.contains(cell)) {
            return own.movesTo(cell);
        }
    }
    return std::nullopt;
}

} // namespace

// Each rates a move by a tuple, so an earlier member outweighs all that follow it.

Heading easyMove(const Position& position, SnakeId id)
{
    const Situation situation(position, id);
    const bool lapses = pseudoRandom(position, id, kEasyLapse) == 0;
    return situation.bestMove([&](Cell cell) {
        return std::tuple(situation.reachVia(cell, kEasySight).count(),
                          !situation.isContested(cell),
                          lapses ? 0 : -situation.movesToFoodVia(cell));
    });
}

Heading normalMove(const Position& position, SnakeId id)
{
    const Situation situation(position, id);
    const int needed = situation.roomNeeded();
    return situation.bestMove([&](Cell cell) {
        return std::tuple(situation.reachVia(cell, needed).count(), !situation.isContested(cell),
                          -situation.movesToFoodVia(cell));
    });
}

Heading hardMove(const Position& position, SnakeId id)
{
    const Situation situation(position, id);
    const int needed = situation.roomNeeded();
    const int sight = std::max(kHardSight, needed);
    const FloodFill rivals = situation.reachOfRivals(sight);
    return situation.bestMove([&](Cell cell) {
        const FloodFill own = situation.reachVia(cell, sight);
        const int room = own.count();
        const int territory = territoryOf(own, rivals);
        const int rivalTerritory = territoryOf(rivals, own);
        const std::optional<int> food = movesToOwnFood(position.food(), own, rivals);
        const bool seesAll = room < sight;
        const int movesToFood =
            food || seesAll ? food.value_or(0) : std::min(situation.movesToFoodVia(cell), sight);
        return std::tuple(std::min(room, needed), !situation.isContested(cell),
                          std::min(territory, needed), -std::min(rivalTerritory, needed),
                          food.has_value(),
                          territory - rivalTerritory - kCellsPerMove * movesToFood);
    });
}

} // namespace snake
