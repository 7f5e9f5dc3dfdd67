#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <vector>

namespace snake {

inline constexpr int kWorldCount = 5;
inline constexpr int kLevelsPerWorld = 8;
inline constexpr Limits kCampaignLevels{1, kWorldCount * kLevelsPerWorld};

/// A run of levels that brings in one idea.
struct World {
    Text name;
    Text idea; ///< One sentence.
    Limits levels;
};

/// In the order of play.
[[nodiscard]] std::vector<World> campaignWorlds();

/// A level's map, whose info has both names, the goal, the seed, the star moves and the rivals.
/// It has no solution; the pack `campaign` does. Fails for a number outside kCampaignLevels.
[[nodiscard]] Result<Map> campaignLevel(int number);

} // namespace snake
