#include "core/bots/survey.h"

#include "core/model/hash.h"
#include "core/model/random.h"

#include <algorithm>

namespace snake {

Survey::Survey(const Position& position, SnakeId id)
    : m_position(position)
    , m_self(position.snake(id))
    , m_wait(position.board().size())
{
    for (const Snake& snake : position.snakes()) {
        // Another snake may eat, and then its tail stays.
        int wait = snake.length() + snake.growth() + (snake.id() == id ? 0 : 1);
        for (const Cell cell : snake.body()) {
            m_wait[cell] = wait--;
        }
    }
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell)) {
            m_wait[item.cell] = Reach::kNever;
        }
    }
    for (const Snake& snake : position.snakes()) {
        if (snake.alive() && snake.id() != id) {
            for (const Segment move : movesOf(snake)) {
                m_rivalMoves.push_back(move.cell);
            }
        }
    }
}

std::vector<Segment> Survey::movesOf(const Snake& snake) const
{
    const Heading ahead = snake.heading();
    const Heading side = pseudoRandom(2) == 0 ? clockwise(ahead) : anticlockwise(ahead);
    std::vector<Segment> moves;
    for (const Heading heading : {ahead, side, opposite(side)}) {
        const auto cell = m_position.board().neighbour(snake.head(), heading);
        if (cell && (m_wait[*cell] <= 1 || (*cell == snake.tail() && snake.growth() == 0))) {
            moves.push_back({*cell, heading});
        }
    }
    return moves;
}

std::vector<Segment> Survey::openMoves() const
{
    return movesOf(m_self);
}

bool Survey::isContested(Cell cell) const
{
    return std::ranges::find(m_rivalMoves, cell) != m_rivalMoves.end();
}

template <typename Enough>
Reach Survey::spread(std::vector<Cell> firstCells, Enough isEnough) const
{
    Reach reach{Grid<int>(m_wait.size(), Reach::kNever), std::move(firstCells)};
    for (const Cell cell : reach.cells) {
        reach.moves[cell] = 1;
    }
    for (std::size_t next = 0; next < reach.cells.size(); ++next) {
        const Cell from = reach.cells[next];
        if (isEnough(from, static_cast<int>(next) + 1)) {
            reach.cells.resize(next + 1);
            break;
        }
        const int moves = reach.moves[from] + 1;
        for (const Heading heading : kHeadings) {
            const auto to = m_position.board().neighbour(from, heading);
            if (to && reach.moves[*to] == Reach::kNever && m_wait[*to] <= moves) {
                reach.moves[*to] = moves;
                reach.cells.push_back(*to);
            }
        }
    }
    return reach;
}

Reach Survey::reachVia(Cell cell, int limit) const
{
    return spread({cell}, [limit](Cell, int count) { return count >= limit; });
}

Reach Survey::reachOfRivals(int limit) const
{
    return spread(m_rivalMoves, [limit](Cell, int count) { return count >= limit; });
}

int Survey::movesToFoodVia(Cell cell) const
{
    const CellSet& food = m_position.food();
    const Reach reach = spread({cell}, [&](Cell reached, int) { return food.contains(reached); });
    return food.contains(reach.cells.back()) ? reach.moves[reach.cells.back()] : Reach::kNever;
}

int Survey::pseudoRandom(int bound) const
{
    // A sum, so that the order of the seats does not matter.
    const auto hashOf = [](const Snake& snake) {
        return std::to_underlying(
            Hasher().add(snake.head().x).add(snake.head().y).add(snake.length()).result());
    };
    std::uint64_t sum = hashOf(m_self);
    for (const Snake& snake : m_position.snakes()) {
        sum += snake.alive() ? hashOf(snake) : 0;
    }
    return Random(Seed{sum}, Random::Stream::General, static_cast<std::uint64_t>(bound))
        .below(bound);
}

} // namespace snake
