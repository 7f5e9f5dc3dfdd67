#pragma once

#include "core/model/setup.h"
#include "core/storage/map_library.h"

#include <string_view>
#include <vector>

namespace snake {

/// The maps that have one name today, to tell whether a game was played on an earlier version.
class MapVersions {
public:
    MapVersions(const MapLibrary& library, std::string_view name);

    /// False if no map has the name any more, since then there is no later version.
    [[nodiscard]] bool isOutdated(const GameSetup& setup) const;

private:
    std::vector<Map> m_present;
};

} // namespace snake
