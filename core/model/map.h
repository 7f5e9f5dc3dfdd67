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
    std::optional<int> goal;  ///< Foods to eat when the map is played as a level.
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

    friend bool operator==(const MapInfo&, const MapInfo&) = default;
};

struct Map {
    MapInfo info;
    Tiles tiles;

    [[nodiscard]] Size size() const { return tiles.size(); }

    friend bool operator==(const Map&, const Map&) = default;
};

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
