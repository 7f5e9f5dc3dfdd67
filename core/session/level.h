#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

namespace snake {

/// Gives `setup` the rules, the seed and the rivals that its map has as a level.
void applyLevelRules(GameSetup& setup);

/// Whether the game is a level that starts in a gear of its own, whichever the player likes.
[[nodiscard]] bool setsItsOwnGear(const GameSetup& setup);

/// The look of the campaign's level `number`, if there is such a level.
[[nodiscard]] std::optional<World> campaignWorld(int number);

/// The look that the game's map picks, or else that of its place in the campaign.
[[nodiscard]] std::optional<World> worldOf(const GameSetup& setup);

/// Tells a level by its cells and rules. Its name, hint, solution and star moves do not count.
enum class LevelKey : std::uint64_t {};

[[nodiscard]] LevelKey levelKeyOf(const Map& level);

inline constexpr int kMostStars = 3;

/// The player's best on a level.
struct LevelRecord {
    int stars = 0;
    std::optional<Tick> moves{};

    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

/// "2 of 3 stars in 48 moves"; empty for a level that has not been passed.
[[nodiscard]] Text summaryOf(const LevelRecord& record);

inline constexpr std::string_view kCampaignPackId = "campaign";
inline constexpr Limits kCampaignLevels{1, 40};
/// The levels among the player's maps.
inline constexpr std::string_view kLoosePackId = "mine";

/// Names a level of a pack, as the pack was when a game of it began. The pack may have changed
/// since: see LevelList::numberOf().
struct LevelRef {
    std::string pack; ///< Its id; empty for a file from elsewhere.
    int number = 1;
    Text packName{};

    [[nodiscard]] bool isInCampaign() const { return pack == kCampaignPackId; }
};

/// How a recording stores it: in the campaign the number alone, and otherwise `NUMBER/ID/NAME`.
[[nodiscard]] std::string challengeOf(const LevelRef& level);
/// Nothing unless the game is a level of a pack.
[[nodiscard]] std::optional<LevelRef> levelOf(const GameSetup& setup);

} // namespace snake
