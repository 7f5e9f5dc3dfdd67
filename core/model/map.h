#pragma once

#include "core/model/grid.h"
#include "core/model/rules.h"
#include "core/model/tile.h"
#include "core/model/translations.h"
#include "core/model/units.h"

#include <optional>
#include <string>
#include <vector>

namespace snake {

inline constexpr Limits kMapSide{4, 256};

/// A side of the floor of an empty field, which has a ring of wall round it.
inline constexpr Limits kFieldSide{4, kMapSide.max - 2};

using Tiles = Grid<Tile>;

struct Start {
    Cell cell;
    Heading heading = Heading::Right;

    friend bool operator==(Start, Start) = default;
};

/// The most moves in which a level may be passed for each number of stars.
struct StarMoves {
    Tick threeStars = 0;
    Tick twoStars = 0;

    friend bool operator==(StarMoves, StarMoves) = default;
};

/// A look of ground, walls and food, in the order of the campaign's worlds.
enum class World : std::uint8_t { Garden, Sea, Stars, Town, Pit };

/// A header line that this version does not know, kept so that saving loses nothing.
struct HeaderField {
    std::string key;
    std::string value;

    friend bool operator==(const HeaderField&, const HeaderField&) = default;
};

/// All that a map says besides its cells. Text is UTF-8.
struct MapInfo {
    std::string name;
    Translations nameTranslations;
    std::string author;
    std::optional<int> goal;  ///< Foods to eat, as the header has it; see goalOf().
    std::optional<Seed> seed; ///< The seed of the level.
    std::optional<StarMoves> stars;
    int rivals = 0; ///< Bots that take the other starts of the level.
    std::vector<HeaderField> otherFields;

    // The level's own rules, in place of the campaign's.
    std::optional<Gear> gear{};
    std::optional<int> length{};
    std::optional<int> foods{};
    std::optional<Milliseconds> timeLimit{};
    Twists twists{};
    std::optional<ControllerKind> rivalStrength{};

    int playerStart = 1; ///< Which start, in reading order from 1, is the first snake's.
    std::string hint{};
    Translations hintTranslations{};
    std::string solution{}; ///< A move script that passes the level.

    Pace pace = Pace::Gears; ///< Or Steps.
    bool rivalsRace = false;
    std::optional<World> world{};

    friend bool operator==(const MapInfo&, const MapInfo&) = default;
};

struct Map {
    MapInfo info;
    Tiles tiles;

    [[nodiscard]] Size size() const { return tiles.size(); }

    friend bool operator==(const Map&, const Map&) = default;
};

/// Whether it is played in steps, deals no food, or has a piece other than an exit.
[[nodiscard]] bool isPuzzle(const Map& map);

/// The foods to eat, if the map is a level. In a puzzle they are all that were placed, unless the
/// header says fewer, and may be none.
[[nodiscard]] std::optional<int> goalOf(const Map& map);

[[nodiscard]] inline bool isLevel(const Map& map)
{
    return map.info.goal || isPuzzle(map);
}

[[nodiscard]] bool hasPieces(const Tiles& tiles);
[[nodiscard]] int countOf(const Tiles& tiles, TileKind kind);

/// In reading order.
[[nodiscard]] std::vector<Start> startsOf(const Tiles& tiles);

/// The start of each snake in turn: the player's, then the rest in reading order.
[[nodiscard]] std::vector<Start> seatedStarts(const Map& map);

/// A ring of wall round `floor`, with a start near the middle heading right.
[[nodiscard]] Map emptyField(Size floor);

/// Whether the outermost ring is all wall.
[[nodiscard]] bool hasBorder(const Tiles& tiles);

/// The tiles less their border, so that the edges wrap. Unchanged if there is no border, or if too
/// little would be left.
[[nodiscard]] Tiles withoutBorder(const Tiles& tiles);

} // namespace snake
