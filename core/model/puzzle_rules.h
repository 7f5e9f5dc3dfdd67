#pragma once

#include "core/model/snake.h"
#include "core/model/tile.h"

#include <algorithm>
#include <concepts>
#include <optional>

// The rules of a puzzle, said once for the game and for the solver; see docs/reference/rules.md.

namespace snake {

/// What the rules ask of a puzzle as it stands. The game answers from its Position, and the solver
/// from a packed state. Each has its own `Place` for a cell.
template <typename State>
concept PuzzleState = requires(const State state, State::Place place, Heading heading, Tile tile) {
    { state.head() } -> std::same_as<typename State::Place>;
    { state.tail() } -> std::same_as<typename State::Place>;
    { state.isGrowing() } -> std::same_as<bool>;
    { state.foodsToEat() } -> std::same_as<int>;

    { state.hasSnake(place) } -> std::same_as<bool>;
    { state.hasFood(place) } -> std::same_as<bool>;
    { state.hasKey(place) } -> std::same_as<bool>;
    { state.hasBox(place) } -> std::same_as<bool>;

    // The map, which never changes.
    { state.tile(place) } -> std::same_as<Tile>;
    { state.placesOf(tile) } -> std::ranges::forward_range;
    { state.ahead(place, heading) } -> std::same_as<typename State::Place>;  // Through portals.
    { state.beside(place, heading) } -> std::same_as<typename State::Place>; // Over edges only.
};

/// What a move does, unless it is blocked.
template <typename Place>
struct PuzzleMove {
    Place target{}; ///< Where the head goes, or what stops it. A food or a key there is taken.
    std::optional<Cause> blockedBy{};
    bool eats = false;
    bool tailStays = false;
    std::optional<Place> boxGoesTo{};
};

/// `plate` is a plate.
template <PuzzleState State>
[[nodiscard]] bool isPressed(const State& state, typename State::Place plate)
{
    return state.hasSnake(plate) || state.hasBox(plate);
}

template <PuzzleState State>
[[nodiscard]] bool areDoorsOpen(const State& state, DoorColour colour)
{
    return std::ranges::none_of(state.placesOf(Tile::of(TileKind::Key, colour)),
                                [&](auto key) { return state.hasKey(key); })
           && std::ranges::all_of(state.placesOf(Tile::of(TileKind::Plate, colour)),
                                  [&](auto plate) { return isPressed(state, plate); });
}

/// Whether the head may neither enter nor leave `tile` in that heading.
[[nodiscard]] constexpr bool isAgainstArrow(Tile tile, Heading heading)
{
    return tile.kind() == TileKind::Arrow && tile.heading() == opposite(heading);
}

/// Whether a box could ever lie on `tile`.
[[nodiscard]] constexpr bool bearsBox(Tile tile)
{
    return tile.inPlay() == Tile::floor() || tile.kind() == TileKind::Plate;
}

template <PuzzleState State>
[[nodiscard]] bool admitsHead(const State& state, Tile tile, Heading heading)
{
    switch (tile.kind()) {
    case TileKind::Exit: return state.foodsToEat() == 0;
    case TileKind::Door: return areDoorsOpen(state, tile.colour());
    default: return tile.isWalkable() && !isAgainstArrow(tile, heading);
    }
}

/// Everything is judged as it stands before the move. `heading` is not the way back.
template <PuzzleState State>
[[nodiscard]] PuzzleMove<typename State::Place> judgeMove(const State& state, Heading heading)
{
    const auto head = state.head();
    const auto target = state.ahead(head, heading);
    if (target == head || isAgainstArrow(state.tile(head), heading)
        || !admitsHead(state, state.tile(target), heading)) {
        return {target, Cause::Wall};
    }
    PuzzleMove<typename State::Place> move{.target = target, .eats = state.hasFood(target)};
    move.tailStays = move.eats || state.isGrowing();
    if (state.hasSnake(target) && (target != state.tail() || move.tailStays)) {
        return {target, Cause::Self};
    }
    if (state.hasBox(target)) {
        const auto beyond = state.beside(target, heading);
        if (!bearsBox(state.tile(beyond)) || state.hasFood(beyond) || state.hasKey(beyond)
            || state.hasBox(beyond) || state.hasSnake(beyond)) {
            return {target, Cause::Wall};
        }
        move.boxGoesTo = beyond;
    }
    return move;
}

template <PuzzleState State>
[[nodiscard]] bool isPassed(const State& state)
{
    return std::ranges::empty(state.placesOf(Tile::exit()))
               ? state.foodsToEat() == 0
               : state.tile(state.head()) == Tile::exit();
}

} // namespace snake
