#include "core/bots/boarding.h"

#include <algorithm>

namespace snake {

namespace {

/// A meal holds the tail back, and brings new food that may do so again. A snake that eats while it
/// boards needs room for this many.
constexpr int kBoardingMeals = 4;

/// The snake after some moves.
struct Boarder {
    std::vector<Cell> body; ///< From the head.
    int growth = 0;
    Heading heading = Heading::Up;
    bool hasEaten = false;
    std::optional<Cell> firstStep{};
};

bool canFollow(const Track& track, const Boarder& boarder, const Position& position)
{
    const Cell head = boarder.body.front();
    if (!track.contains(head)) {
        return false;
    }
    const bool eats =
        boarder.hasEaten || std::ranges::any_of(position.food(), [&](Cell cell) {
            return track.contains(cell)
                   && track.movesTo(head, cell) <= std::ssize(boarder.body) + boarder.growth;
        });
    const auto behind = position.board().neighbour(head, opposite(boarder.heading));
    return track.marginFor({boarder.body, boarder.growth, behind}) >= (eats ? kBoardingMeals : 0);
}

/// Nothing if the move is fatal.
std::optional<Boarder> movedOn(Boarder boarder, Heading heading, const Position& position)
{
    const auto to = position.board().neighbour(boarder.body.front(), heading);
    if (!to) {
        return std::nullopt;
    }
    if (position.food().contains(*to)) {
        boarder.hasEaten = true;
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
    boarder.firstStep = boarder.firstStep.value_or(*to);
    return boarder;
}

} // namespace

std::optional<Cell> stepOnTo(Track& track, const Position& position, const Snake& snake,
                             std::size_t most)
{
    Track reversed = track;
    reversed.reverse();
    std::vector<Boarder> queue{
        {{snake.body().begin(), snake.body().end()}, snake.growth(), snake.heading()}};
    for (std::size_t next = 0; next < std::min(most, queue.size()); ++next) {
        const Boarder boarder = std::move(queue[next]);
        for (const Track* way : {&track, &reversed}) {
            if (canFollow(*way, boarder, position)) {
                track = *way;
                return boarder.firstStep ? *boarder.firstStep : track.after(snake.head());
            }
        }
        for (const Heading heading :
             {boarder.heading, clockwise(boarder.heading), anticlockwise(boarder.heading)}) {
            if (auto moved = movedOn(boarder, heading, position)) {
                queue.push_back(std::move(*moved));
            }
        }
    }
    return std::nullopt;
}

} // namespace snake
