#include "core/ai/solver/difficulty.h"

#include "core/ai/bot_controllers.h"
#include "core/ai/search/breadth_first.h"
#include "core/ai/search/routes.h"
#include "core/ai/solver/parallel.h"
#include "core/model/random.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <tuple>

namespace snake {
namespace {

/// How a player falls short of a machine. The defaults are a person at five ticks a second.
struct Reflexes {
    int ticksToNotice = 2;  ///< After new food appears, before the player makes for it.
    int lateTurns = 2;      ///< Turns in a hundred that come a tick late.
    int lateQuickTurns = 6; ///< The same for a turn on the tick after another.
    int missedRivals = 50;  ///< Times in a hundred that a rival's sudden turn goes unseen.
    int trapSight = 16;     ///< A pocket of this many cells is taken for open ground.
};

/// A try in which the player has eaten nothing for this long has failed.
constexpr Tick kFoodTimeout = 3000;

/// Takes the shortest way to the nearest food, key or open exit, with the slips of a person.
class SlowPlayer {
public:
    SlowPlayer(const Position& position, const Reflexes& reflexes, Seed luck)
        : m_position(position)
        , m_reflexes(reflexes)
        , m_luck(luck)
        , m_occupancy(position, kFirstSnake)
    {
    }

    void loseSightOfFood() { m_ticksUnaware = m_reflexes.ticksToNotice; }

    Heading choose()
    {
        m_occupancy = Occupancy(m_position, kFirstSnake);
        m_occupancy.allowCrossing();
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

    /// The player does not work out where the tails will be, beyond the coming move.
    [[nodiscard]] bool isOpen(Cell cell) const { return m_occupancy.freeAt(cell) <= 1; }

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

    [[nodiscard]] FloodFill flood(std::span<const Cell> origins, auto isEnough) const
    {
        return {m_position.board(), origins, [this](Cell cell, int) { return isOpen(cell); },
                isEnough};
    }

    [[nodiscard]] int roomBeyond(Cell cell) const
    {
        const int enough = std::min(m_reflexes.trapSight, self().length());
        return flood({&cell, 1}, [enough](Cell, int count) { return count >= enough; }).count();
    }

    std::vector<Segment> movesThatLookOpen()
    {
        std::vector<Segment> moves;
        for (const Heading heading : headingsAfter(self().heading())) {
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
        if (const Route out = routeToExit(m_position); !out.empty() && m_ticksUnaware == 0) {
            return out.front().heading;
        }
        const std::vector<Segment> moves = movesThatLookOpen();
        const FloodFill fromGoals =
            flood(m_ticksUnaware > 0 ? std::vector<Cell>() : goals(), [&](Cell cell, int) {
                return std::ranges::count(moves, cell, &Segment::cell) > 0;
            });

        Heading best = self().heading();
        std::tuple bestRating(0, false, 0, false, 0);
        for (const auto [cell, heading] : moves) {
            const bool isAhead = heading == self().heading();
            // The flood goes round a rival's head, but a player who has missed it drives straight
            // on.
            const int distance = isAhead && !isOpen(cell) ? 1 : fromGoals.movesTo(cell);
            const std::tuple rating(roomBeyond(cell), !isInRivalsWay(cell), -distance, isAhead,
                                    m_luck.below(1000));
            if (rating > bestRating) {
                best = heading;
                bestRating = rating;
            }
        }
        return best;
    }

    const Position& m_position;
    Reflexes m_reflexes;
    Random m_luck;
    Occupancy m_occupancy;
    int m_ticksUnaware = 0;
    bool m_justTurned = false;
};

bool isEating(const GameEvent& event)
{
    return event.kind == GameEvent::Kind::Ate;
}

/// The same person at another speed: the shorter a tick, the more of them are lost.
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

struct Attempt {
    Recording recording; ///< Still running if the player went round in circles.
    Cell head;           ///< At the end.
};

/// One try against the real rivals, in which `luck` decides each slip. Nothing if time ran out.
std::optional<Attempt> attemptLevel(const GameSetup& level, const Reflexes& reflexes, Seed luck,
                                    const Budget& budget)
{
    Recorder recorder(level);
    const Game& game = recorder.game();
    BotControllers rivals(level);
    SlowPlayer player(game.position(), reflexes, luck);
    for (Tick lastMeal = 0; !game.isOver() && game.ticks() - lastMeal < kFoodTimeout;) {
        if (budget.isSpent()) {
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

/// `percent` of `moves`, rounded up to a multiple of five.
Tick roundedShare(Tick moves, int percent)
{
    return (moves * percent + 499) / 500 * 5;
}

/// What the quickest `percent` of the passes needed.
Tick movesOfQuickest(const std::vector<Tick>& passes, std::size_t percent)
{
    return passes.empty() ? 0 : passes[passes.size() * percent / 100];
}

} // namespace

int Difficulty::percentPassed() const
{
    return tries == 0 ? 0 : (100 * static_cast<int>(passes.size()) + tries / 2) / tries;
}

Grade Difficulty::grade() const
{
    const int percent = percentPassed();
    if (percent >= 50) {
        return percent >= 80 ? Grade::Easy : Grade::Medium;
    }
    return percent >= 20 ? Grade::Hard : Grade::VeryHard;
}

Difficulty difficultyOf(const GameSetup& level, const Budget& budget)
{
    const Reflexes reflexes = reflexesIn(level.rules.gear);
    const auto attempt = [&](int number) {
        return attemptLevel(level, reflexes, Seed{static_cast<std::uint64_t>(number)}, budget);
    };
    Difficulty difficulty;
    std::map<Cell, int> deaths;
    for (Attempt& game : playInParallel(kSlowTries, budget, attempt)) {
        const Outcome outcome = game.recording.outcome;
        ++difficulty.tries;
        if (outcome.status == Status::Won) {
            difficulty.passes.push_back(outcome.ticks);
            if (!difficulty.quickest || outcome.ticks < difficulty.quickest->outcome.ticks) {
                difficulty.quickest = std::move(game.recording);
            }
        } else if (outcome.status == Status::Dead) {
            ++deaths[game.head];
        } else if (outcome.status == Status::TimeUp) {
            ++difficulty.outOfTime;
        }
    }
    for (const auto& [cell, count] : deaths) {
        difficulty.deaths.push_back({cell, count});
    }
    std::ranges::sort(difficulty.passes);
    std::ranges::stable_sort(difficulty.deaths, std::greater(), &DeathSpot::deaths);
    return difficulty;
}

StarMoves starsInSteps(Tick fewestMoves)
{
    return {fewestMoves, fewestMoves + std::max<Tick>(4, (fewestMoves + 2) / 3)};
}

StarMoves suggestedStars(Tick fewestMoves, const Difficulty& difficulty)
{
    const Tick three = std::max({Tick{5}, roundedShare(fewestMoves, 110),
                                 roundedShare(movesOfQuickest(difficulty.passes, 40), 100)});
    return {three, roundedShare(three, 135)};
}

} // namespace snake
