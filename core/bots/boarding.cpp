#include "core/bots/boarding.h"

#include <algorithm>

namespace snake {

namespace {

/// A meal holds the tail back, and brings new food that may do so again. A snake that eats while it
/// boards needs room for this many.
constexpr int kBoardingMeals = 4;

/// A cycle this short seldom has that room, so every fall of the food is thought through instead.
constexpr std::size_t kLongestCrampedCycle = 20;

/// The snake after some moves.
struct Boarder {
    std::vector<Cell> body; ///< From the head.
    int growth = 0;
    Heading heading = Heading::Up;
    int meals = 0;
    std::vector<Cell> route{}; ///< The cells that it has entered.
};

Boarder boarderOf(const Snake& snake)
{
    return {{snake.body().begin(), snake.body().end()}, snake.growth(), snake.heading()};
}

int marginOf(const Track& track, const Boarder& boarder, const Board& board)
{
    const auto behind = board.neighbour(boarder.body.front(), opposite(boarder.heading));
    return track.marginFor({boarder.body, boarder.growth, behind});
}

bool canFollow(const Track& track, const Boarder& boarder, const Position& position)
{
    const Cell head = boarder.body.front();
    if (!track.contains(head)) {
        return false;
    }
    const bool eats =
        boarder.meals > 0 || std::ranges::any_of(position.food(), [&](Cell cell) {
            return track.contains(cell)
                   && track.movesTo(head, cell) <= std::ssize(boarder.body) + boarder.growth;
        });
    return marginOf(track, boarder, position.board()) >= (eats ? kBoardingMeals : 0);
}

/// Nothing if the move is fatal.
std::optional<Boarder> movedOn(Boarder boarder, Heading heading, const Board& board,
                               const auto& hasFood)
{
    const auto to = board.neighbour(boarder.body.front(), heading);
    if (!to) {
        return std::nullopt;
    }
    if (hasFood(*to)) {
        ++boarder.meals;
    } else if (boarder.growth > 0) {
        --boarder.growth;
    } else {
        boarder.body.pop_back();
    }
    if (std::ranges::count(boarder.body, *to) > 0) {
        return std::nullopt;
    }
    boarder.body.insert(boarder.body.begin(), *to);
    boarder.heading = heading;
    boarder.route.push_back(*to);
    return boarder;
}

/// An AND-OR search: the snake picks its moves, and an opponent picks where each new food falls.
class EntryProof {
public:
    EntryProof(const Track& track, const Position& position, const Snake& snake)
        : m_position(position)
        , m_start(boarderOf(snake))
        , m_tracks{track, track}
    {
        m_tracks[1].reverse();
    }

    bool holds()
    {
        return m_position.food().empty() ? winsWhereverFoodFalls(m_start) : sureRoute().has_value();
    }

    /// The way to begin, given the food that is on the board.
    std::optional<Boarder> sureRoute() { return winFrom(m_start, {}); }

private:
    static constexpr std::size_t kMostRoutes = 1000; ///< From one position.
    static constexpr int kMostMeals = 100;

    /// Food that misses a route which works on an empty board does no harm, so only the cells of
    /// one such route need trying.
    bool winsWhereverFoodFalls(const Boarder& boarder)
    {
        const CellSet& floor = m_position.foodCells();
        const auto isFloor = [&](Cell cell) { return floor.contains(cell); };
        if (std::ranges::count_if(boarder.body, isFloor) == floor.count()) {
            return true;
        }
        std::vector<Boarder> meals;
        const std::optional<Boarder> unfed = enter(boarder, {}, meals);
        return unfed
               && std::ranges::all_of(
                   std::span(unfed->route).subspan(boarder.route.size()), [&](Cell cell) {
                       return !isFloor(cell) || std::ranges::count(boarder.body, cell) > 0
                              || winFrom(boarder, cell);
                   });
    }

    /// The food on the board is `dealt`, or else what is left of the map's own.
    std::optional<Boarder> winFrom(const Boarder& boarder, std::optional<Cell> dealt)
    {
        std::vector<Boarder> meals;
        if (auto entered = enter(boarder, dealt, meals)) {
            return entered;
        }
        const auto safe = std::ranges::find_if(meals, [&](const Boarder& fed) {
            return fed.meals < m_position.food().count() + kMostMeals && winsWhereverFoodFalls(fed);
        });
        return safe == meals.end() ? std::nullopt : std::optional(*safe);
    }

    /// The snake once it lies along the cycle, by a route that brings no new food. Routes that do
    /// bring one end there, and go into `meals`.
    std::optional<Boarder> enter(const Boarder& start, std::optional<Cell> dealt,
                                 std::vector<Boarder>& meals)
    {
        const auto step = [&](const Boarder& from, Heading heading) -> std::optional<Boarder> {
            m_work -= std::ssize(from.body) + std::ssize(from.route);
            auto to = movedOn(from, heading, m_position.board(), [&](Cell cell) {
                return cell == dealt
                       || (m_position.food().contains(cell)
                           && std::ranges::count(from.route, cell) == 0);
            });
            if (to && to->meals > from.meals && to->meals >= m_position.food().count()) {
                meals.push_back(std::move(*to));
                return std::nullopt;
            }
            return to;
        };
        std::vector<Boarder> queue{start};
        for (std::size_t next = 0; next < std::min(kMostRoutes, queue.size()); ++next) {
            const Boarder boarder = std::move(queue[next]);
            for (const Track& track : m_tracks) {
                if (auto entered = follow(track, boarder, step)) {
                    return entered;
                }
            }
            for (const Heading heading :
                 {boarder.heading, clockwise(boarder.heading), anticlockwise(boarder.heading)}) {
                if (auto moved = m_work > 0 ? step(boarder, heading) : std::nullopt) {
                    queue.push_back(std::move(*moved));
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Boarder> follow(const Track& track, std::optional<Boarder> boarder,
                                  const auto& step) const
    {
        const Board& board = m_position.board();
        while (boarder && track.contains(boarder->body.front()) && m_work > 0) {
            if (marginOf(track, *boarder, board) == std::numeric_limits<int>::max()) {
                return boarder;
            }
            const Cell head = boarder->body.front();
            const auto heading = std::ranges::find(kHeadings, track.after(head), [&](Heading way) {
                return way == opposite(boarder->heading) ? std::nullopt
                                                         : board.neighbour(head, way);
            });
            boarder = heading == kHeadings.end() ? std::nullopt : step(*boarder, *heading);
        }
        return std::nullopt;
    }

    const Position& m_position;
    Boarder m_start;
    std::array<Track, 2> m_tracks;   ///< One each way round.
    std::int64_t m_work = 5'000'000; ///< Left, in cells copied.
};

} // namespace

std::optional<Cell> stepOnTo(Track& track, const Position& position, const Snake& snake,
                             std::size_t most)
{
    if (track.isWhole() && track.nodes().size() <= kLongestCrampedCycle) {
        if (const auto sure = EntryProof(track, position, snake).sureRoute();
            sure && !sure->route.empty()) {
            return sure->route.front();
        }
    }
    Track reversed = track;
    reversed.reverse();
    const auto hasFood = [&](Cell cell) { return position.food().contains(cell); };
    std::vector<Boarder> queue{boarderOf(snake)};
    for (std::size_t next = 0; next < std::min(most, queue.size()); ++next) {
        const Boarder boarder = std::move(queue[next]);
        for (const Track* way : {&track, &reversed}) {
            if (canFollow(*way, boarder, position)) {
                track = *way;
                return boarder.route.empty() ? track.after(snake.head()) : boarder.route.front();
            }
        }
        for (const Heading heading :
             {boarder.heading, clockwise(boarder.heading), anticlockwise(boarder.heading)}) {
            if (auto moved = movedOn(boarder, heading, position.board(), hasFood)) {
                queue.push_back(std::move(*moved));
            }
        }
    }
    return std::nullopt;
}

bool canAlwaysEnter(const Track& track, const Position& position)
{
    return EntryProof(track, position, position.snake(kFirstSnake)).holds();
}

} // namespace snake
