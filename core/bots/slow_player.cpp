#include "core/bots/slow_player.h"

#include "core/bots/crew.h"
#include "core/bots/scout.h"
#include "core/model/random.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <tuple>

namespace snake {
namespace {

/// A try in which the player has eaten nothing for this long has failed.
constexpr Tick kLongestFast = 3000;

class SlowPlayer {
public:
    SlowPlayer(const Position& position, const Reflexes& reflexes, Seed luck)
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
    static constexpr int kFar = std::numeric_limits<int>::max();

    [[nodiscard]] const Snake& self() const { return m_position.snake(kFirstSnake); }

    bool happens(int percent) { return m_luck.below(100) < percent; }

    [[nodiscard]] bool isOpen(Cell cell) const
    {
        if (const Item* item = m_position.itemAt(cell)) {
            return item->kind != Item::Kind::LockedFood && !m_position.hazardAt(cell);
        }
        return !m_position.occupant(cell) || (cell == self().tail() && self().growth() == 0)
               || isCrossable(m_position, cell);
    }

    /// The food that can be eaten now, and the keys to the rest.
    [[nodiscard]] std::vector<Cell> goals() const
    {
        std::vector<Cell> cells;
        std::ranges::copy_if(m_position.food(), std::back_inserter(cells),
                             [this](Cell cell) { return isOpen(cell); });
        for (const Item& item : m_position.items()) {
            if (item.kind == Item::Kind::Key) {
                cells.push_back(item.cell);
            }
        }
        return cells;
    }

    [[nodiscard]] bool hasRivalJustTurnedInto(Cell cell) const
    {
        const std::optional<SnakeId> id = m_position.occupant(cell);
        if (!id || id == kFirstSnake) {
            return false;
        }
        const Snake& rival = m_position.snake(*id);
        return rival.head() == cell && rival.length() > 1
               && rival.segment(0).heading != rival.segment(1).heading;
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
        spread(m_ticksUnaware > 0 ? std::vector<Cell>() : goals(),
               [&](Cell cell) { return std::ranges::count(moves, cell, &Segment::cell) > 0; });

        Heading best = self().heading();
        std::tuple bestMerit(0, false, 0, false, 0);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const auto [cell, heading] = moves[i];
            const std::tuple merit(rooms[i], !isInRivalsWay(cell), -distanceFrom(cell),
                                   heading == self().heading(), m_luck.below(1000));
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

Reflexes reflexesIn(Gear gear)
{
    const auto scaled = [gear](int usual) {
        return static_cast<int>((usual * Gear().interval() + gear.interval() / 2)
                                / gear.interval());
    };
    Reflexes reflexes;
    for (int* figure : {&reflexes.ticksToNotice, &reflexes.lateTurns, &reflexes.lateQuickTurns}) {
        *figure = scaled(*figure);
    }
    return reflexes;
}

std::optional<Attempt> attemptLevel(const GameSetup& level, const Reflexes& reflexes, Seed luck,
                                    const Effort& effort)
{
    Recorder recorder(level);
    const Game& game = recorder.game();
    Crew rivals(level);
    SlowPlayer player(game.position(), reflexes, luck);
    for (Tick lastMeal = 0; !game.isOver() && game.ticks() - lastMeal < kLongestFast;) {
        if (effort.isSpent()) {
            return std::nullopt;
        }
        // A resting snake keeps the turn that it was given.
        if (game.snake().turns().empty()) {
            recorder.press(inputFor(player.choose()));
        }
        const int eaten = game.tally().eaten;
        rivals.steer(recorder);
        recorder.tick();
        if (std::ranges::any_of(game.events(), isEating)) {
            player.loseSightOfFood();
        }
        lastMeal = game.tally().eaten > eaten ? game.ticks() : lastMeal;
    }
    return Attempt{recorder.recording(), game.snake().head()};
}

} // namespace snake
