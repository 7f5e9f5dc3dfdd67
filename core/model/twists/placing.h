#pragma once

#include "core/model/food.h"

#include <optional>

// Where the twists may put things, so that no combination of them is unfair.

namespace snake {

/// Nothing deadly appears this many moves from a head, or nearer.
inline constexpr int kSafeMoves = 3;

/// So little floor is free that poison, locks and pairs give way.
[[nodiscard]] bool isCrowded(const Position& position);

/// Whether no head can get to `cell` in kSafeMoves, by portals, edges and pairs of foods too.
[[nodiscard]] bool isOutOfReach(const Position& position, Cell cell);

/// Whether something solid may appear on `cell`: it is out of reach, cuts no way and makes no dead
/// end.
[[nodiscard]] bool mayBlock(const Position& position, Cell cell);

/// Whether a snake that passes between walls and bodies could go round `cell`.
[[nodiscard]] bool hasWayRoundBodies(const Position& position, Cell cell);

/// The mark that the fewest items have.
[[nodiscard]] int freshMark(const Position& position);

/// Food that the map's maker laid stays where it is.
[[nodiscard]] bool isMakersFood(const Position& position, Cell cell);

/// A free cell that `suits`. It tries only so many, so that a meal costs the same on any board.
template <typename Test>
[[nodiscard]] std::optional<Cell> drawCell(const Position& position, Random& random, Test suits)
{
    constexpr int kDraws = 48;
    for (int draw = 0; draw < kDraws && !position.freeCells().empty(); ++draw) {
        if (const Cell cell = drawFreeCell(position, random); suits(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

/// Calls `change` with a copy of each item of `kind`, which it may remove or replace.
template <typename Change>
void changeEach(Position& position, Item::Kind kind, Change change)
{
    // Backwards, since removing an item moves the last into its place.
    for (std::size_t place = position.items().size(); place-- > 0;) {
        if (place < position.items().size() && position.items()[place].kind == kind) {
            change(Item(position.items()[place]));
        }
    }
}

} // namespace snake
