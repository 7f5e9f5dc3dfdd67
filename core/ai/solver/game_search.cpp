#include "core/ai/solver/game_search.h"

#include "core/ai/bot_controllers.h"
#include "core/ai/search/routes.h"

#include <algorithm>
#include <deque>
#include <tuple>
#include <unordered_set>

namespace snake {
namespace {

constexpr std::size_t kSearchBytes = std::size_t{192} * 1024 * 1024;
/// A search that has kept this many games in all gives up, since it remembers a little of each.
constexpr std::size_t kMostSteps = 4'000'000;

/// Quicker than Hasher, and need not be the same from release to release.
class Digest {
public:
    void add(std::uint64_t value)
    {
        m_state = (m_state ^ value) * 0x9E3779B97F4A7C15;
        m_state ^= m_state >> 29U;
    }

    void add(int value) { add(static_cast<std::uint64_t>(value)); }
    void add(Cell cell) { add(cell.y * kMapSide.max + cell.x); }
    void add(Heading heading) { add(int{std::to_underlying(heading)}); }
    [[nodiscard]] std::uint64_t result() const { return m_state; }

private:
    std::uint64_t m_state = 1;
};

/// A change in this shows that the rules have drawn a random number.
std::uint64_t digestOfItems(const Game& game)
{
    Digest digest;
    digest.add(game.tally().eaten);
    for (const Item& item : game.position().items()) {
        digest.add(item.cell);
        digest.add(int{std::to_underlying(item.kind)});
    }
    for (const Cell wall : game.position().addedWalls()) {
        digest.add(wall);
    }
    return digest.result();
}

/// Once the exit is open, eating more is no gain.
int usefulMealsOf(const Game& game)
{
    return std::min(game.tally().eaten, game.rules().goal.value_or(game.tally().eaten));
}

void addSnakes(Digest& digest, const Position& position)
{
    for (const Snake& snake : position.snakes()) {
        digest.add(snake.length());
        digest.add(snake.growth());
        digest.add(snake.restTicks());
        digest.add(snake.heading());
        for (const Cell cell : snake.body()) {
            digest.add(cell);
        }
    }
}

/// How things look for the first snake. It is a guess: the game has the last word.
struct Heuristic {
    bool isShutIn = false;
    bool needsKey = false; ///< All the food is locked.
    int distance = 0;      ///< In moves, to the nearest food, or else the nearest key.
};

Heuristic heuristicOf(const Position& position)
{
    if (const Route out = routeToExit(position); !out.empty()) {
        return {.distance = static_cast<int>(out.size())};
    }
    Occupancy occupancy(position, kFirstSnake);
    occupancy.allowCrossing();
    // A guess may be hopeful, so it takes it that no rival will eat and keep its tail.
    for (const Snake& rival : position.snakes().subspan(1)) {
        for (const Cell cell : rival.body()) {
            occupancy.setFreeAt(cell, occupancy.freeAt(cell) - 1);
        }
    }
    const bool needsKey = std::ranges::all_of(position.food(), [&](Cell cell) {
        return position.itemAt(cell)->kind == Item::Kind::LockedFood;
    });
    const auto isGoal = [&](Cell cell) {
        const Item* item = position.itemAt(cell);
        return item && !position.isExitOpen()
               && (needsKey ? item->kind == Item::Kind::Key : position.food().contains(cell));
    };

    std::optional<int> distance;
    bool hasWayOut = false;
    int reached = 1;
    findRoute(occupancy, kHeadings, [&](Cell cell, int moves) {
        if (occupancy.freeAt(cell) > moves) {
            return Visit::Skip;
        }
        ++reached;
        // A snake can follow a tail for ever, and outwait its own in a room larger than itself.
        hasWayOut = hasWayOut || position.occupant(cell) || reached > occupancy.fullLength();
        if (!distance && isGoal(cell)) {
            distance = position.snake(kFirstSnake).restTicks() + moves;
        }
        return distance && hasWayOut ? Visit::Stop : Visit::Pass;
    });
    // With no way to the goal, more room is better.
    return {.isShutIn = !hasWayOut,
            .needsKey = needsKey,
            .distance = distance.value_or(2 * position.board().size().area() - reached)};
}

class GameSearch {
public:
    GameSearch(const Game& start, const SearchLimits& limits)
        : m_limits(limits)
        , m_bots(start.setup())
        , m_timeout(Tick{4} * start.position().board().size().area())
    {
        m_beam.push_back({.game = &m_games.emplace_back(start)});
        m_steps.emplace_back();
    }

    SearchResult run(const Budget& budget)
    {
        for (Tick tick = 0; !m_beam.empty(); ++tick) {
            if (tick == m_limits.ticks || m_ticksWithoutGain > m_timeout
                || m_steps.size() > kMostSteps) {
                return {};
            }
            for (const Node& node : m_beam) {
                if (budget.isSpent()) {
                    return {};
                }
                if (const std::optional<Step> last = branch(node)) {
                    return {.win = lineTo(*last)};
                }
            }
            keepBest();
        }
        return {.triedAll = !m_hasDropped};
    }

private:
    /// One key, and the step before it. The first step in m_steps stands for the start.
    struct Step {
        std::uint32_t previous = 0;
        std::optional<Heading> key{};
    };

    struct Node {
        Game* game = nullptr;
        std::uint32_t place = 0; ///< Of its last step in m_steps, once it is in the beam.
        Step step{};
        std::uint64_t items = 0;
        std::uint64_t history = 0; ///< Stands for what the rules have drawn so far.
        std::uint64_t identity = 0;
        int eaten = 0;
        Heuristic heuristic{};
    };

    /// Plays each key from `node`, whose game it uses up. Returns the step that wins, if one does.
    std::optional<Step> branch(const Node& node)
    {
        // No bot sees another's turn coming, so the rivals' keys are the same whatever ours is.
        m_bots.steer(*node.game);
        const Heading course = node.game->snake().course();
        const std::array<std::optional<Heading>, 3> keys{clockwise(course), anticlockwise(course),
                                                         std::nullopt};
        for (const std::optional<Heading> key : keys) {
            // A turn made during a rest would only wait for its end.
            if (key && node.game->snake().restTicks() > 0) {
                continue;
            }
            Game& game = key ? copyOf(*node.game) : *node.game;
            if (key) {
                game.press(inputFor(*key));
            }
            game.tick();
            const Step step{node.place, key};
            if (game.status() == Status::Won) {
                return step;
            }
            if (game.isOver() || !propose(game, node, step)) {
                m_spare.push_back(&game);
            }
        }
        return std::nullopt;
    }

    bool propose(Game& game, const Node& parent, Step step)
    {
        Node node{.game = &game,
                  .step = step,
                  .items = digestOfItems(game),
                  .eaten = usefulMealsOf(game)};
        Digest digest;
        digest.add(node.items);
        addSnakes(digest, game.position());
        if (m_limits.stateKey == StateKey::Exact) {
            // Where an item falls depends on the draws before it, and on the order of the free
            // cells.
            digest.add(parent.history);
            for (const Cell cell : game.position().freeCells()) {
                digest.add(cell);
            }
            node.history = node.items == parent.items ? parent.history : digest.result();
        }
        node.identity = digest.result();
        if (!m_seen.insert(node.identity).second) {
            return false;
        }
        node.heuristic = heuristicOf(game.position());
        m_proposed.push_back(node);
        return true;
    }

    void keepBest()
    {
        std::ranges::stable_sort(m_proposed, {}, [](const Node& node) {
            return std::tuple(node.heuristic.isShutIn, -node.eaten, node.heuristic.needsKey,
                              node.heuristic.distance, node.step.key.has_value());
        });
        m_beam.clear();
        for (Node& node : m_proposed) {
            if (std::ssize(m_beam) < m_limits.width) {
                node.place = static_cast<std::uint32_t>(m_steps.size());
                m_steps.push_back(node.step);
                m_beam.push_back(node);
            } else {
                m_hasDropped = true;
                m_seen.erase(node.identity);
                m_spare.push_back(node.game);
            }
        }
        m_proposed.clear();
        ++m_ticksWithoutGain;
        if (!m_beam.empty() && m_beam.front().eaten > m_mostEaten) {
            m_mostEaten = m_beam.front().eaten;
            m_ticksWithoutGain = 0;
        }
    }

    /// Assigning to a game that is done with allocates nothing.
    Game& copyOf(const Game& game)
    {
        if (m_spare.empty()) {
            return m_games.emplace_back(game);
        }
        Game& copy = *m_spare.back();
        m_spare.pop_back();
        return copy = game;
    }

    [[nodiscard]] KeyLine lineTo(Step step) const
    {
        KeyLine line{step.key};
        for (; step.previous != 0; step = m_steps[step.previous]) {
            line.push_back(m_steps[step.previous].key);
        }
        std::ranges::reverse(line);
        return line;
    }

    SearchLimits m_limits;
    BotControllers m_bots;
    Tick m_timeout;
    std::deque<Game> m_games;
    std::vector<Game*> m_spare;
    std::vector<Node> m_beam;
    std::vector<Node> m_proposed;
    std::vector<Step> m_steps;
    std::unordered_set<std::uint64_t> m_seen;
    int m_mostEaten = 0;
    Tick m_ticksWithoutGain = 0;
    bool m_hasDropped = false;
};

} // namespace

SearchResult searchGame(const Game& start, const SearchLimits& limits, const Budget& budget)
{
    return GameSearch(start, limits).run(budget);
}

int widestSearch(const Game& start)
{
    // Each game in the beam has up to three successors.
    const auto cells = static_cast<std::size_t>(start.position().board().size().area());
    const std::size_t bytesPerCell = 48 + sizeof(Segment) * start.position().snakes().size();
    return static_cast<int>(kSearchBytes / (3 * (2 * sizeof(Game) + cells * bytesPerCell)));
}

} // namespace snake
