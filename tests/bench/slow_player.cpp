#include "tests/bench/slow_player.h"

#include "core/bots/crew.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace snake::bench {
namespace {

/// A try that has gone round in circles for this long has failed.
constexpr Tick kPatience = 3000;

constexpr int kFar = std::numeric_limits<int>::max();

class Player {
public:
    Player(const Position& position, const Reflexes& reflexes, Seed luck)
        : m_position(position)
        , m_reflexes(reflexes)
        , m_luck(luck)
        , m_distances(position.board().size(), kFar)
    {
    }

    void loseSightOfFood() { m_ticksUnaware = m_reflexes.ticksToNotice; }

    Heading choose()
    {
        const Heading ahead = self().heading();
        const Heading wanted = bestHeading();
        m_ticksUnaware = std::max(0, m_ticksUnaware - 1);
        const int late = m_justTurned ? m_reflexes.lateQuickTurns : m_reflexes.lateTurns;
        m_justTurned = wanted != ahead && !happens(late);
        return m_justTurned ? wanted : ahead;
    }

private:
    [[nodiscard]] const Snake& self() const { return m_position.snake(kFirstSnake); }

    bool happens(int percent) { return m_luck.below(100) < percent; }

    [[nodiscard]] bool isOpen(Cell cell) const
    {
        return !m_position.occupant(cell) || (cell == self().tail() && self().growth() == 0);
    }

    [[nodiscard]] bool hasRivalJustTurnedInto(Cell cell) const
    {
        const std::optional<SnakeId> id = m_position.occupant(cell);
        if (!id || id == kFirstSnake) {
            return false;
        }
        const Snake& rival = m_position.snake(*id);
        return rival.head() == cell && rival.segment(0).heading != rival.segment(1).heading;
    }

    /// The player expects each rival to go straight on.
    [[nodiscard]] bool isInRivalsWay(Cell cell) const
    {
        return std::ranges::any_of(m_position.snakes().subspan(1), [&](const Snake& rival) {
            return rival.alive()
                   && m_position.board().neighbour(rival.head(), rival.heading()) == cell;
        });
    }

    /// Spreads over open cells from `origins` until `isEnough` of the cell that it has come to.
    void spread(std::span<const Cell> origins, const auto& isEnough)
    {
        for (const Cell cell : m_reached) {
            m_distances[cell] = kFar;
        }
        m_reached.assign(origins.begin(), origins.end());
        for (const Cell cell : origins) {
            m_distances[cell] = 0;
        }
        for (std::size_t i = 0; i < m_reached.size() && !isEnough(m_reached[i]); ++i) {
            for (const Heading heading : kHeadings) {
                const auto next = m_position.board().neighbour(m_reached[i], heading);
                if (next && m_distances[*next] == kFar && isOpen(*next)) {
                    m_distances[*next] = m_distances[m_reached[i]] + 1;
                    m_reached.push_back(*next);
                }
            }
        }
    }

    int roomBeyond(Cell cell)
    {
        const int enough = std::min(m_reflexes.trapSight, self().length());
        spread({&cell, 1}, [&](Cell) { return std::ssize(m_reached) >= enough; });
        return std::min(static_cast<int>(m_reached.size()), enough);
    }

    std::vector<Segment> movesThatLookOpen()
    {
        std::vector<Segment> moves;
        const Heading ahead = self().heading();
        for (const Heading heading : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
            const auto next = m_position.board().neighbour(self().head(), heading);
            if (next
                && (isOpen(*next)
                    || (hasRivalJustTurnedInto(*next) && happens(m_reflexes.missedRivals)))) {
                moves.push_back({*next, heading});
            }
        }
        return moves;
    }

    Heading bestHeading()
    {
        const std::vector<Segment> moves = movesThatLookOpen();
        std::vector<int> rooms;
        std::ranges::transform(moves, std::back_inserter(rooms),
                               [&](Segment move) { return roomBeyond(move.cell); });
        spread(m_ticksUnaware > 0 ? std::span<const Cell>() : m_position.food().cells(),
               [&](Cell cell) { return std::ranges::count(moves, cell, &Segment::cell) > 0; });

        Heading best = self().heading();
        std::tuple bestMerit(0, false, 0, false, 0);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const auto [cell, heading] = moves[i];
            const std::tuple merit(rooms[i], !isInRivalsWay(cell), -distanceFrom(cell),
                                   m_reflexes.prefersStraight && heading == self().heading(),
                                   m_luck.below(1000));
            if (merit > bestMerit) {
                best = heading;
                bestMerit = merit;
            }
        }
        return best;
    }

    /// The search goes round a rival's head, but a player who has missed it drives straight on.
    [[nodiscard]] int distanceFrom(Cell cell) const
    {
        const bool isAhead = cell == m_position.board().neighbour(self().head(), self().heading());
        return isAhead && !isOpen(cell) ? 0 : m_distances[cell];
    }

    const Position& m_position;
    Reflexes m_reflexes;
    Random m_luck;
    Grid<int> m_distances;
    std::vector<Cell> m_reached;
    int m_ticksUnaware = 0;
    bool m_justTurned = false;
};

bool isEating(const GameEvent& event)
{
    return event.kind == GameEvent::Kind::Ate;
}

} // namespace

Recording attemptLevel(const GameSetup& level, const Reflexes& reflexes, Seed luck)
{
    Recorder recorder(level);
    const Game& game = recorder.game();
    Crew rivals(level);
    Player player(game.position(), reflexes, luck);
    while (!game.isOver() && game.ticks() < kPatience) {
        recorder.press(inputFor(player.choose()));
        rivals.steer(recorder);
        recorder.tick();
        if (std::ranges::any_of(game.events(), isEating)) {
            player.loseSightOfFood();
        }
    }
    return recorder.recording();
}

} // namespace snake::bench
