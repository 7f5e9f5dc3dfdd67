#include "core/storage/settings.h"

#include <algorithm>

namespace snake {

void Settings::noteRecentMap(const std::string& map)
{
    std::vector<std::string> maps{map};
    std::ranges::remove_copy(recentMaps, std::back_inserter(maps), map);
    maps.resize(std::min(maps.size(), kMaxRecentMaps));
    recentMaps = std::move(maps);
}

void Settings::restoreDefaults()
{
    *this = {.playerName = playerName,
             .welcomeSeen = welcomeSeen,
             .windowSize = windowSize,
             .windowMaximized = windowMaximized,
             .recentMaps = recentMaps,
             .versusNames = versusNames,
             .nameAsked = nameAsked};
}

} // namespace snake
