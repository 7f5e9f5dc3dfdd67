#pragma once

#include "core/library/pack_library.h"

namespace snake {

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
