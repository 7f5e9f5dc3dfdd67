#pragma once

#include "core/library/map_library.h"

#include <algorithm>

namespace snake::test {

/// The player's maps by name, each of them read.
inline std::vector<MapSummary> ownMapsOf(const MapLibrary& library)
{
    MapList list = library.list();
    list.readAll();
    std::vector<MapSummary> own(list.entries().begin(), list.entries().end());
    std::erase_if(own, std::mem_fn(&MapSummary::isBuiltIn));
    std::ranges::stable_sort(own, {},
                             [](const MapSummary& map) { return map.name.in(Language::English); });
    return own;
}

} // namespace snake::test
