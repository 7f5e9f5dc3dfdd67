#pragma once

#include "core/library/pack_library.h"

namespace snake {

/// What 80×24 holds at two columns a cell, beside the panel.
inline constexpr Size kLargestLevel{28, 21};

inline bool fitsATerminal(const Map& level)
{
    return kLargestLevel.contains({level.size().width - 1, level.size().height - 1});
}

inline LevelList campaignPack()
{
    return builtInPack(kCampaignPackId).value();
}

/// As a game has it, with no solution.
inline Result<Map> campaignLevel(int number)
{
    Result<Map> level = campaignPack().map(number);
    if (level) {
        level->info.solution.clear();
    }
    return level;
}

} // namespace snake
