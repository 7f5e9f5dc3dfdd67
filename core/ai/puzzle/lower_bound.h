#pragma once

#include "core/ai/puzzle/packed_puzzle.h"

#include <optional>

namespace snake {

/// The moves that a state needs at least: those of an easier puzzle, which is solved in advance for
/// every state that it has (a pattern database).
///
/// In that puzzle the snake is a head that cannot turn round, and only boxes that can never move
/// are in its way. A plate counts as pressed if the body would be long enough to reach back to it,
/// or a box can still be pushed on to it. Where there are too many foods and keys, the last are
/// gone.
class LowerBound {
public:
    /// `puzzle` outlives this, and `opening` is the state of its opening, which this loads.
    LowerBound(PackedPuzzle& puzzle, PackedState opening);

    /// Nothing if not even the easier puzzle has a solution.
    [[nodiscard]] std::optional<std::uint32_t> of(PackedState state);

    /// Whether `place` has a plate on which a body of that length, with that head, might lie.
    [[nodiscard]] bool mayBodyPress(PuzzleMap::Place place, PuzzleMap::Place head,
                                    int length) const;

private:
    using Place = PuzzleMap::Place;
    using Pickups = std::uint32_t; ///< A bit for each counted one that is still there.
    using Colours = std::uint32_t; ///< A bit for each DoorColour.
    using Table = std::vector<std::uint16_t>;

    struct State {
        Place head = 0;
        Heading heading{};
        Pickups lying = 0;
    };

    struct Plate {
        Place place = 0;
        std::vector<int> distances; ///< To each place.
        bool takesBox = false;
    };

    /// What opens the doors of one colour.
    struct Lock {
        Pickups keys = 0;
        std::vector<Plate> plates;
    };

    [[nodiscard]] bool canPush(Place box, Heading heading) const;
    [[nodiscard]] bool isBehindItsDoors(Place plate, DoorColour colour) const;
    void addPlate(Place place, DoorColour colour, PackedState opening);

    [[nodiscard]] int foodsEaten(Pickups lying) const;
    [[nodiscard]] bool mayOpen(DoorColour colour, Place head, Pickups lying, Colours boxed) const;
    [[nodiscard]] bool mayMove(Place from, Heading heading, Pickups lying, Colours boxed) const;
    [[nodiscard]] std::uint32_t indexOf(Place head, Heading heading, Pickups lying) const;
    [[nodiscard]] std::vector<State> passedStates() const;
    [[nodiscard]] Table tableFor(Colours boxed) const;

    const PackedPuzzle& m_puzzle;
    const PuzzleMap& m_map;
    unsigned m_counted = 0;
    Pickups m_foods = 0;
    int m_foodCount = 0; ///< The uncounted ones too.
    int m_boxCount = 0;
    std::array<Lock, enumCount<DoorColour>()> m_locks;

    // By place.
    std::vector<Pickups> m_pickupAt;
    std::vector<Colours> m_boxCanPress; ///< The plates that a box there could be pushed on to.
    std::vector<bool> m_hasFixedBox;

    /// By the colours that a box can still press. Each is made when it is first needed.
    std::array<Table, 1U << enumCount<DoorColour>()> m_tables;
};

} // namespace snake
