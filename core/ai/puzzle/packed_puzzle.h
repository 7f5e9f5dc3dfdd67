#pragma once

#include "core/model/position.h"
#include "core/model/puzzle_rules.h"

#include <span>
#include <vector>

// A puzzle in the form that the solver works on.

namespace snake {

/// A puzzle's map, with its cells numbered so that each question is one look-up.
class PuzzleMap {
public:
    using Place = std::uint32_t;
    static constexpr Place kWall = 0; ///< Stands for all the walls and portals.

    explicit PuzzleMap(const Board& board);

    [[nodiscard]] Place count() const { return static_cast<Place>(m_places.size()); }
    [[nodiscard]] Place placeOf(Cell cell) const { return m_numbers[cell]; }
    [[nodiscard]] Tile tile(Place place) const { return m_places[place].tile; }

    [[nodiscard]] Place ahead(Place place, Heading heading) const
    {
        return m_places[place].ahead[std::to_underlying(heading)];
    }
    [[nodiscard]] Place beside(Place place, Heading heading) const
    {
        return m_places[place].beside[std::to_underlying(heading)];
    }
    [[nodiscard]] std::span<const Place> placesOf(Tile tile) const
    {
        return m_bySymbol[static_cast<unsigned char>(tile.symbol())];
    }

private:
    struct Entry {
        Tile tile = Tile::wall();
        std::array<Place, kHeadings.size()> ahead{};
        std::array<Place, kHeadings.size()> beside{};
    };

    Grid<Place> m_numbers;
    std::vector<Entry> m_places;
    std::array<std::vector<Place>, 128> m_bySymbol;
};

/// All that can change in a puzzle, in as few words as will hold it: usually one.
using PackedState = std::span<const std::uint64_t>;

/// Packs the states that can follow from one position, and is the PuzzleState of the one that was
/// last loaded.
class PackedPuzzle {
public:
    using Place = PuzzleMap::Place;

    /// How many of pickups() lyingPickups() tells of.
    static constexpr std::size_t kPickupsInMask = 16;

    explicit PackedPuzzle(const Position& opening);

    [[nodiscard]] const PuzzleMap& map() const { return m_map; }
    [[nodiscard]] std::size_t words() const { return m_words; }
    /// The keys of the opening, and then its foods.
    [[nodiscard]] std::span<const Place> pickups() const { return m_pickups; }
    /// In the opening, with the growth that is owed.
    [[nodiscard]] int fullLength() const { return m_fullLength; }
    [[nodiscard]] int goal() const { return m_goal; }

    /// `position` is the opening, or follows from it.
    [[nodiscard]] std::vector<std::uint64_t> pack(const Position& position) const;

    /// The same state with only the head of its snake.
    [[nodiscard]] std::vector<std::uint64_t> withNoBody(PackedState state) const;

    /// `state` must stay where it is for as long as it is loaded.
    void load(PackedState state);

    /// Writes the state that follows the loaded one by a move that judgeMove() allows.
    void play(Heading heading, const PuzzleMove<Place>& move, std::span<std::uint64_t> next);

    // Of any state.
    [[nodiscard]] Place headIn(PackedState state) const { return m_headField.in(state); }
    [[nodiscard]] static Heading headingIn(PackedState state) { return kHeadings[state[0] & 3U]; }
    [[nodiscard]] std::uint32_t lyingPickups(PackedState state) const { return m_mask.in(state); }
    [[nodiscard]] int foodsToEatIn(PackedState state) const
    {
        return std::max(0, m_goal - static_cast<int>(m_eatenField.in(state)));
    }
    [[nodiscard]] auto boxesIn(PackedState state) const
    {
        return m_boxFields | std::views::transform([state](Field box) { return box.in(state); });
    }

    // Of the loaded state.
    [[nodiscard]] Place head() const { return m_head; }
    [[nodiscard]] Place tail() const { return m_tail; }
    [[nodiscard]] int fullLengthNow() const
    {
        return m_fullLength + static_cast<int>(m_eatenField.in(m_state));
    }
    [[nodiscard]] bool isGrowing() const
    {
        return static_cast<int>(m_lengthField.in(m_state)) < fullLengthNow();
    }
    [[nodiscard]] int foodsToEat() const { return foodsToEatIn(m_state); }
    [[nodiscard]] bool hasSnake(Place place) const { return m_spots[place].snakeAt == m_loads; }
    [[nodiscard]] bool hasBox(Place place) const { return m_spots[place].boxAt == m_loads; }
    [[nodiscard]] bool hasFood(Place place) const { return m_spots[place].food.in(m_state) != 0; }
    [[nodiscard]] bool hasKey(Place place) const { return m_spots[place].key.in(m_state) != 0; }

    [[nodiscard]] Tile tile(Place place) const { return m_map.tile(place); }
    [[nodiscard]] std::span<const Place> placesOf(Tile tile) const { return m_map.placesOf(tile); }
    [[nodiscard]] Place ahead(Place place, Heading way) const { return m_map.ahead(place, way); }
    [[nodiscard]] Place beside(Place place, Heading way) const { return m_map.beside(place, way); }

private:
    /// Some bits of one word. With no bits it reads as 0.
    struct Field {
        std::uint16_t word = 0;
        std::uint16_t shift = 0;
        std::uint32_t mask = 0;

        [[nodiscard]] std::uint32_t in(PackedState state) const
        {
            return static_cast<std::uint32_t>(state[word] >> shift) & mask;
        }
        void set(std::span<std::uint64_t> state, std::uint32_t value) const
        {
            state[word] ^= std::uint64_t{in(state) ^ value} << shift;
        }
    };

    struct Spot {
        Field food;
        Field key;
        // Which load last put something here, so that none has to clear what came before.
        std::uint32_t snakeAt = 0;
        std::uint32_t boxAt = 0;
    };

    Field addField(std::size_t largest);
    void setBoxes(std::span<std::uint64_t> state, std::vector<Place>& boxes) const;

    PuzzleMap m_map;
    std::vector<Place> m_pickups;
    int m_fullLength;
    int m_goal;

    // A state starts with the heading of each segment but the tail, or of a lone head. Then come:
    Field m_headField;
    Field m_lengthField;
    Field m_eatenField;
    Field m_mask;
    std::vector<Field> m_boxFields; ///< In rising order, since boxes are all alike.
    std::size_t m_bits = 0;
    std::size_t m_words = 0;

    PackedState m_state;
    std::vector<Spot> m_spots;
    std::vector<Place> m_scratch;
    std::uint32_t m_loads = 0;
    Place m_head = 0;
    Place m_tail = 0;
};

static_assert(PuzzleState<PackedPuzzle>);

} // namespace snake
