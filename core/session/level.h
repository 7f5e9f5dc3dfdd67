#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

namespace snake {

/// Gives `setup` the rules, the seed and the rivals that its map has as a level.
void applyLevelRules(GameSetup& setup);

/// Whether the game is a level that starts in a gear of its own, whichever the player likes.
[[nodiscard]] bool setsItsOwnGear(const GameSetup& setup);

/// Tells a level by its cells and rules. Its name, hint, solution and star moves do not count.
enum class LevelKey : std::uint64_t {};

[[nodiscard]] LevelKey levelKeyOf(const Map& level);

/// The player's best on a level.
struct LevelRecord {
    int stars = 0;
    std::optional<Tick> moves{};

    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

/// "2 of 3 stars in 48 moves"; empty for a level that has not been passed.
[[nodiscard]] Text summaryOf(const LevelRecord& record);

/// On one line of a sensible length. Empty if the level has none.
[[nodiscard]] Text hintOf(const MapInfo& level);

inline constexpr std::string_view kCampaignPackId = "campaign";
/// The levels among the player's maps.
inline constexpr std::string_view kLoosePackId = "mine";

/// Where a level stands in a pack. A game keeps it as its challenge, so that a recording names it.
struct LevelPlace {
    int number = 1;
    std::string pack; ///< Its id; empty for a file from elsewhere.
    Text packName{};
};

/// In the campaign the number alone, and otherwise `NUMBER/ID/NAME`.
[[nodiscard]] std::string challengeOf(const LevelPlace& place);
/// Nothing unless the game is a level of a pack.
[[nodiscard]] std::optional<LevelPlace> levelPlaceOf(const GameSetup& setup);

} // namespace snake
